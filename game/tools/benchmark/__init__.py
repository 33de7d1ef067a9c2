"""The benchmarks of the window and of the records. docs/performance.md gives their figures."""
