"""The system's Chromium, driven by Playwright, and the clumsy ways in which people use it."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support import missing

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 820}
#: The headless shell is the same engine without the browser's own windows, which cost more than our pages.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
#: The address bar's pop-ups are web pages that each new window loads unseen, at a third of a table's cost.
_COSTLY_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
#: Chromium heeds only the last --disable-features, so ours repeats Playwright's.
_PLAYWRIGHTS_FEATURES = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)
_FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={_PLAYWRIGHTS_FEATURES},{_COSTLY_FEATURES}"]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        found = [
            os.environ.get("TENPLUS_TEST_CHROMIUM"),
            *map(shutil.which, _NAMES),
            playwright.chromium.executable_path,
        ]
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            missing("needs Chromium: put it on PATH, or set TENPLUS_TEST_CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def centre(target) -> tuple[float, float]:
    """Once the target is in view, still and uncovered."""
    target.hover()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(target, *, touch=False, gap=0.2, between=None, second=None) -> None:
    """Two taps on one spot, or the second on the target `second`. `touch` needs a page with `has_touch`.

    `between` waits for what the first tap brings. The taps carry their own times, so they are `gap` seconds
    apart to the page however slow the machine is.
    """
    page = target.page
    first_spot = centre(target)
    second_spot = centre(second) if second else first_spot
    devtools = page.context.new_cdp_session(page)
    began = time.time()
    _tap(devtools, first_spot, began, touch)
    if between:
        between()
    page.wait_for_timeout(max(0, began + gap - time.time()) * 1000)
    _tap(devtools, second_spot, began + gap, touch)
    devtools.detach()


def _tap(devtools, spot: tuple[float, float], at: float, touch: bool) -> None:
    point = {"x": spot[0], "y": spot[1]}
    if touch:
        for type, points in (("touchStart", [point]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points, "timestamp": at})
    else:
        for type in ("mousePressed", "mouseReleased"):
            press = {"type": type, "button": "left", "clickCount": 1, "timestamp": at}
            devtools.send("Input.dispatchMouseEvent", point | press)


def second_tab(page):
    """The same address in the same browser, so with the same cookies and storage."""
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def say_yes(page) -> None:
    """To the question that is asked before something hard to take back."""
    page.get_by_role("alertdialog").get_by_role("button", name="Yes").click()


def lose_next_reply(page, address: str) -> None:
    """The next POST to a matching address reaches the server, and the page is told that it failed."""
    lost = []

    def lose(route):
        if lost or route.request.method != "POST":
            return route.fallback()
        lost.append(route.fetch(max_redirects=0))
        return route.abort()

    page.route(address, lose)


@contextmanager
def before_its_scripts(page, address: str):
    """Goes to an address. The page is shown at once, and its modules arrive when the block ends."""
    held = []

    def hold(route):
        held.append(route)

    # The modules run in their order, so all of them wait for the first.
    page.route("**/base.js*", hold)
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'")
    yield
    assert held
    for route in held:
        route.continue_()
    page.unroute("**/base.js*", hold)


class SlowLink:
    """Stands between a page and its table. Make it before the page goes there.

    Messages pass only during calls to Playwright, so wait with `expect`, never with `eventually`.
    """

    def __init__(self, page):
        self._held = None
        self._is_cut = False
        page.route_web_socket("**/socket*", self._connect)

    @contextmanager
    def delayed(self):
        """The table hears everything, and its replies and news arrive when the block ends."""
        self._held = []
        yield
        held, self._held = self._held, None
        for socket, message in held:
            socket.send(message)

    @contextmanager
    def cut(self):
        """Nothing that the page sends meanwhile reaches the table."""
        self._is_cut = True
        yield
        self._is_cut = False

    def _connect(self, socket):
        table = socket.connect_to_server()

        def to_table(message):
            if not self._is_cut:
                table.send(message)

        def to_page(message):
            if self._held is None:
                socket.send(message)
            else:
                self._held.append((socket, message))

        socket.on_message(to_table)
        table.on_message(to_page)
