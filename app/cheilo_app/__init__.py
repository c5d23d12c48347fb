"""The window and the command line: thin layers over the `cheilo` engine."""

import os

# By default PySide makes each Qt class on first use, and crashes if two threads reach one at once, as when a worker
# draws a thumbnail while the window paints. This is read when PySide is first imported.
os.environ["PYSIDE6_OPTION_LAZY"] = "0"
