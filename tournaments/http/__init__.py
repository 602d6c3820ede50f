"""What a request meets before any view: middleware, limits on its body, probes and early refusals."""
