"""The pages round a quick match. It is played on the same pads and online tables as any other."""
