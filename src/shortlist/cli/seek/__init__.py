"""The job seeker's commands. Each defers its imports, so that `--help` stays quick."""
