"""Running Roundkeeper: the supervisor and its processes, the data folder, and backups."""
