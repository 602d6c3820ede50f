"""The shapes of bodies. The rules about their values are in the services."""
