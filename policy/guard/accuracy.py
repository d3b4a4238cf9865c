"""The percentage of labelled names that a scan finds. A test holds each figure to the measurement."""

NAME_RECALL = 80
NAME_RECALL_WITH_MODEL = 92
