"""A seeded random walk through one served game, by several clients over HTTP.

`Machine` has what every mode shares: tabs that follow the stream or sleep, replies that are lost,
restarts, and the check that every tab ends up showing the server's state. A subclass adds the
actions of its mode, marked with `@action`, and an `audit` that runs after each.
"""

from collections import Counter
from random import Random

from support.served import Stream, eventually, ok, status

LOST_REPLIES = 0.2
STEPS_BETWEEN_CHECKS = 8


def action(weight):
    """A method that the walk may take."""

    def mark(method):
        method.weight = weight
        return method

    return mark


class Tab:
    """A page that is open on one token. Like the real one, it knows only what its stream brings."""

    def __init__(self, server, game_id, token):
        self.token = token
        self.client = server.client(token, game_id)
        self._stream = None
        self._shown = None
        self.wake()
        eventually(lambda: self.shown)

    @property
    def shown(self):
        return (self._stream and self._stream.latest) or self._shown

    @property
    def is_awake(self):
        return self._stream is not None

    def sleep(self):
        if self._stream:
            self._stream.__exit__()
        self._shown, self._stream = self.shown, None

    def wake(self):
        self.sleep()
        heard = {"Last-Event-ID": str(self._shown["revision"])} if self._shown else {}
        self._stream = Stream(self.client, **heard)

    def check(self):
        truth = status(self.client)
        eventually(lambda: self.shown["revision"] == truth["revision"])
        assert self.shown == truth


class Machine:
    def __init__(self, server, game_id, seed):
        self.server = server
        self.game_id = game_id
        self.chance = Random(seed)
        self.tabs = []
        self.unanswered = []
        self.history = []
        self.counts = Counter()
        """How often each action was taken, and whatever else a subclass counts."""

    def open_tab(self, token):
        self.tabs.append(Tab(self.server, self.game_id, token))
        return self.tabs[-1]

    def close_tabs(self, ended):
        """The tabs whose link has been ended, which must now open nothing."""
        for tab in [tab for tab in self.tabs if ended(tab)]:
            assert tab.client.get("status").status_code == 401
            tab.sleep()
            self.tabs.remove(tab)

    def send(self, client, method, route, body=None):
        """A request whose reply may be lost. The machine is given it all the same."""
        request = {"json": body, "headers": {"Idempotency-Key": str(len(self.history))}}
        answer = client.request(method, route, **request)
        self.history.append(f"{method} {route} {body} -> {answer.status_code}")
        assert answer.status_code in (200, 409, 422), answer.text
        if answer.is_success and self.chance.random() < LOST_REPLIES:
            self.unanswered.append((lambda: client.request(method, route, **request), answer))
        return answer

    def run(self, steps):
        actions = [getattr(self, name) for name in dir(type(self))]
        actions = [method for method in actions if hasattr(method, "weight")]
        try:
            for step in range(1, steps + 1):
                (chosen,) = self.chance.choices(actions, [method.weight for method in actions])
                self.history.append(chosen.__name__)
                self.counts[chosen.__name__] += 1
                chosen()
                self.audit()
                if step % STEPS_BETWEEN_CHECKS == 0:
                    self._check_tabs()
            for tab in self.tabs:
                tab.wake()
            self._check_tabs()
        except AssertionError as fault:
            fault.add_note("\n".join(self.history))
            raise
        finally:
            for tab in self.tabs:
                tab.sleep()

    def audit(self):
        raise NotImplementedError

    def same_answer(self, first, again):
        return first == again

    def _check_tabs(self):
        for tab in self.tabs:
            if tab.is_awake:
                tab.check()

    def any_tab(self, fits):
        """A tab to act from. One that sleeps is as stale as it was left; any other is current."""
        tabs = [tab for tab in self.tabs if fits(tab)]
        tab = self.chance.choice(tabs) if tabs else None
        if tab and tab.is_awake:
            tab.check()
        return tab

    @action(3)
    def sleep_or_wake(self):
        tab = self.any_tab(lambda tab: True)
        tab.sleep() if tab.is_awake else tab.wake()

    @action(3)
    def send_again(self):
        """A request whose reply was lost gets the same one, however late, and changes nothing."""
        if not self.unanswered:
            return
        again, first = self.unanswered.pop(self.chance.randrange(len(self.unanswered)))
        before = [status(tab.client) for tab in self.tabs]
        answer = again()
        self.counts["sent again"] += 1
        assert answer.status_code == 401 or self.same_answer(first.json(), ok(answer))
        assert [status(tab.client) for tab in self.tabs] == before

    @action(1)
    def restart(self):
        self._check_tabs()
        awake = [tab for tab in self.tabs if tab.is_awake]
        self.server.restart()
        for tab in awake:
            tab.wake()
