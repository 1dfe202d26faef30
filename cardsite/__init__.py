import os

# Each worker has one core, and the solver's matrices are small. NumPy reads these when it is first imported.
for _name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(_name, "1")
