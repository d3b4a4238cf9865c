"""The percentage of labelled names that a scan finds, on texts held out from its development. See docs/detectors.md."""

NAME_RECALL = 87
NAME_RECALL_WITH_MODEL = 95
