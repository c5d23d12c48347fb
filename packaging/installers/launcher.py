"""What the installed programs run."""

import os
import sys
from pathlib import Path

from cheilo_app.cli import main

# Started from Windows' Start menu, a program has no streams to write to.
sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
sys.stderr = sys.stderr or sys.stdout
sys.exit(main())
