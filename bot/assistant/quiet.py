"""Importing this undoes Rasa's defaults: telemetry, crash reports, and its libraries' chatter on the user's screen."""

import logging
import os
import warnings

import structlog

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["SQLALCHEMY_SILENCE_UBER_WARNING"] = "1"
# Rasa's pinned libraries warn of each other's age, and some reset the filters as they load.
warnings.showwarning = lambda *_, **__: None

structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
for name in ("rasa", "rasa_sdk"):
    logging.getLogger(name).setLevel(logging.ERROR)
