"""Calls for help, which come before everything else."""
