"""Runs every benchmark, or those named, each in a process of its own: python -m tests.benchmarks [NAME ...]"""

import subprocess
import sys

# Each benchmark, and the page under docs/ that holds its table.
PAGES = {
    "speed": "speed",
    "window": "window",
    "window_start": "window",
    "window_stress": "window",
    "photos": "photos",
    "marking": "marking",
    "soundness": "repair",
    "round_trip": "phantoms",
    "networks": "networks",
    "starter": "starter-model",
    "learning": "model-card",
    "library_scale": "library",
    "library_faults": "library-safety",
    "fuzz": "library-safety",
}

failed = []
for name in sys.argv[1:] or PAGES:
    print(f"\n## {name} (docs/{PAGES.get(name, 'speed')}.md)\n", flush=True)
    if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=False).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
