"""The commands behind the figures in docs/speed.md. Run each as `python -m benchmarks.NAME`."""
