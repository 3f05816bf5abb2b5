from tests.store.conftest import library, matchreel, scans  # noqa: F401
