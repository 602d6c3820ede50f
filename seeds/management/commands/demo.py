from seeds.demo import build
from tournaments.management.commands import serve


class Command(serve.Command):
    help = "Serve, with demo events and a printed sign-in."

    def prepare(self) -> list[str]:
        demo = build()
        rows = [*demo.links, ("Organiser's username", demo.username), ("Organiser's password", demo.password)]
        width = max(len(label) for label, _ in rows)
        return [f"  {label:<{width}}  {value}" for label, value in rows]
