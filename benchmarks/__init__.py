"""Speed and accuracy, each beside its peer in the same run."""
