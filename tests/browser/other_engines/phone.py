"""A player's hands and eyes, in selenium's terms. Each call waits until it can be done."""

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# Scrolls to the first match that is in view and usable, and returns it.
FIND = """
const [selector, label] = arguments;
const spoken = (node) =>
  node.data ?? (node.ariaHidden ? "" : node.ariaLabel ?? [...node.childNodes].map(spoken).join(" "));
const named = (each) => !label || spoken(each).trim().split(/\\s+/).join(" ") === label;
const found = [...document.querySelectorAll(selector)]
  .find((each) => each.getClientRects().length && !each.disabled && named(each));
found?.scrollIntoView({ block: "center" });
return found;
"""


class Phone:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def goto(self, path):
        self.driver.get(self.url + path)

    @property
    def text(self):
        return " ".join(self.driver.execute_script("return document.body?.innerText ?? ''").split())

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, ignored_exceptions=[WebDriverException])
        try:
            return wait.until(lambda _: condition())
        except WebDriverException:
            raise AssertionError(f"Waited for {what}. The page says: {self.text}") from None

    def sees(self, words):
        self.until(lambda: words in self.text, repr(words))

    def find(self, selector, label=""):
        return self.driver.execute_script(FIND, selector, label)

    def tap(self, selector, label=""):
        self.until(lambda: (found := self.find(selector, label)) and not found.click(), label or selector)

    def press(self, *labels):
        for label in labels:
            self.tap("button, a", label)

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def fits(self):
        return self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
