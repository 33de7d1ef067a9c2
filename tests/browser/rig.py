"""The big screen and its phones. Frames run only while a test waits for something."""

import time
from contextlib import ExitStack

import pygame


class Phone:
    def __init__(self, rig, page):
        self.rig, self.page = rig, page

    def has(self, selector):
        return self.page.evaluate("(selector) => !!document.querySelector(selector)", selector)

    def may(self, action):
        return self.has(f'[data-action="{action}"]:enabled:not([inert] *)')

    @property
    def text(self):
        return self.page.evaluate("document.body.textContent")

    def reads(self, words):
        self.rig.until(lambda: words in self.text)

    def centre(self, selector, words=""):
        script = """([selector, words]) => {
            const all = [...document.querySelectorAll(selector)];
            const found = all.find((each) => each.textContent.includes(words));
            found?.scrollIntoView({block: "nearest"});
            const box = found?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        return self.rig.until(
            lambda: self.page.evaluate(script, [f"{selector}:enabled:not([inert] *)", words])
        )

    def tap(self, action, words=""):
        self.page.touchscreen.tap(*self.centre(f'[data-action="{action}"]', words))

    def touch(self, *circles):
        for circle in circles:
            self.page.touchscreen.tap(*self.centre(f'[data-circle="{circle}"]'))

    def swipe(self, start, end):
        finger = self.page.context.new_cdp_session(self.page)
        middle = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        for kind, points in (("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        finger.detach()

    def drag(self, origin, target):
        self.swipe(*(self.centre(f'[data-circle="{circle}"]') for circle in (origin, target)))

    def sit_as(self, name):
        self.rig.until(lambda: self.may("sit-as-guest"))
        self.page.fill("#name", name)
        self.tap("sit-as-guest")
        self.rig.until(lambda: not self.may("sit-as-guest"))
        return self

    def sleep(self):
        """As with a locked screen: the page stands still, and its socket dies unnoticed."""
        self._debugger = self.page.context.new_cdp_session(self.page)
        self._debugger.send("Debugger.enable")
        self._debugger.send("Debugger.pause")

    def wake(self):
        self._debugger.send("Debugger.disable")


class Rig:
    def __init__(self, browser, devices, open_window):
        self._browser, self._devices, self._open_window = browser, devices, open_window
        self._window, self._contexts, self.faults = ExitStack(), [], []
        self.launch()

    def launch(self):
        self.driver = self._window.enter_context(self._open_window())
        self.driver.step, self.app = 0.25, self.driver.app

    def kill(self):
        """The phones get no goodbye, and the game is launched again."""
        self.app.store.writer.flush()
        self._window.close()
        self.launch()

    def open_table(self):
        self.table = self.app.go.phone_routes.table
        self.host = self.table.open("fox.test")

    def until(self, reached, seconds=30):
        deadline = time.monotonic() + seconds
        while not (result := reached()):
            assert time.monotonic() < deadline, f"still waiting in {type(self.app.scene).__name__}"
            time.sleep(0.02)
            self.driver.frames(2)
        return result

    def link_on_the_screen(self):
        import zxingcpp

        self.driver.settle()
        picture = pygame.transform.grayscale(self.driver.picture())
        grey = memoryview(pygame.image.tobytes(picture, "RGB")[::3]).cast(
            "B", (picture.height, picture.width)
        )
        (found,) = zxingcpp.read_barcodes(grey)
        return found.text

    def phone(self, link=None, model="Pixel 7", **options):
        settings = {**self._devices[model], "device_scale_factor": 1, "reduced_motion": "reduce", **options}
        self._contexts.append(context := self._browser.new_context(**settings))
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        page.goto(link or self.host.link)
        return Phone(self, page)

    def close(self):
        for context in self._contexts:
            context.close()
        self._window.close()
