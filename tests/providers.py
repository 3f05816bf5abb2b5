"""A stand-in for ESPN and the NBA, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HOME_GOAL = "90'", "Goal! Eastvale 1, Westmere 1. Rafa Ilunde (Eastvale) left footed shot from the centre of the box."
AWAY_GOAL = "22'", "Goal! Eastvale 0, Westmere 1. Zane Ferrow (Westmere) header from the centre of the box."
KICK_OFF = "", "First Half begins."
DERBY = (KICK_OFF, AWAY_GOAL, HOME_GOAL, ("90'+3'", "Match ends, Eastvale 1, Westmere 1."))


class Providers(ThreadingHTTPServer):
    """`answers` go by a piece of the address. Each is JSON, bytes or a status, and all else is an empty day."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.asked = {}, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def list_games(self, day, *games):
        """Each game is what `espn_game` gives."""
        events = [game["header"] | {"id": str(number), "date": f"{day}T15:00Z"} for number, game in enumerate(games, 1)]
        self.answers[f"scoreboard?dates={day.replace('-', '')}"] = {"events": events}
        self.answers |= {f"summary?event={number}": game for number, game in enumerate(games, 1)}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = next((each for piece, each in self.server.answers.items() if piece in self.path), {"events": []})
        self.send_response(answer if isinstance(answer, int) else 200)
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    def log_message(self, *_):
        pass


def espn_game(lines=DERBY, score=(1, 1), teams=("Eastvale", "Westmere"), day="2025-05-10", state="post"):
    sides = [
        {"id": side, "homeAway": side, "score": str(points), "team": {"displayName": name}}
        for side, name, points in zip(("home", "away"), teams, score, strict=True)
    ]
    status = {"type": {"completed": state == "post", "state": state}}
    contest = {"competitors": sides, "date": f"{day}T15:00Z", "status": status}
    return {
        "header": {"uid": "s:600~l:1", "competitions": [contest], "league": {"name": "Lantern Cup"}},
        "commentary": [{"time": {"displayValue": time}, "text": text} for time, text in lines],
    }
