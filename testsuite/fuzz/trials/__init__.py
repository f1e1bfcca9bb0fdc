"""The parts of fuzz.py.

plan.py decides what each seed generates and how it is built, and trial.py tries
it.  arbiter.py says whose fault a wrong hash is, and coverage.py counts the
kernels in which new code ran.
"""
