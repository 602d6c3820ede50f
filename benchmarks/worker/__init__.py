"""What the worker's queues and stored ratings do for people who are waiting."""
