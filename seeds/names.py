"""Invented names for the demo's players, teams and bots."""

PLAYERS = (
    "Ada Example",
    "Bruno Sample",
    "Chloé Tester",
    "Dev Placeholder",
    "Elif Specimen",
    "Femi Mock",
    "Greta Dummy",
    "Hiro Instance",
    "Inês Draft",
    "Jonas Trial",
    "Kiri Model",
    "Lena Sketch",
    "Mateo Pattern",
)

TEAMS = ("Anchors", "Beacons", "Compasses", "Dinghies")

BOTS = (
    "Abacus",
    "Bellows",
    "Cog",
    "Dynamo",
    "Escapement",
    "Flywheel",
    "Gasket",
    "Hinge",
    "Ingot",
    "Jigsaw",
    "Kettle",
    "Lever",
    "Magnet",
    "Nozzle",
    "Oilcan",
    "Piston",
)
