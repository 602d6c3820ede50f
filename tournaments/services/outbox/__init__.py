"""The worker's side of the outbox: it hands news to `webhooks` and `mail`, and sees that they send it."""
