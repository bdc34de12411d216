"""The command, which also prints what its own process used: python observed.py ARGUMENTS. For Linux."""

import atexit
import json
import re
import sys
import time
from pathlib import Path

from legalize_fix.__main__ import main

children = []
sys.addaudithook(lambda event, _: children.append(event) if event == "subprocess.Popen" else None)


@atexit.register
def print_usage() -> None:
    # Not `getrusage`, whose peak starts at that of the parent.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024
    print(json.dumps({"peak": peak, "seconds": time.process_time(), "children": len(children)}))


main()
