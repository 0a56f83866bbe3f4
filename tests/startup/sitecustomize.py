"""In the processes that tests start, as in pytest's own: our deprecation warnings are errors."""

import warnings

for category in (DeprecationWarning, PendingDeprecationWarning):
    warnings.filterwarnings("error", category=category, module=r"(__main__|benchmarks|ringtable)\b")
