"""The door, as a phone meets it. tests/ui/phones has the guards that no page of ours can reach."""

from game.tools.shots.base import click


def test_without_the_code_a_visitor_learns_no_name_and_a_typed_code_lets_in(rig):
    rig.open_table()
    rig.phone().sit_as("Zebedee")
    visitor = rig.phone(f"http://{rig.host.server.host}/")
    for code in ("AAAAAA", rig.host.door.code.lower()):
        rig.until(lambda: visitor.may("enter"))
        assert "Zebedee" not in visitor.page.content()
        visitor.page.fill("#code", code)
        visitor.tap("enter")
        visitor.reads("not the code" if code == "AAAAAA" else "Who are you?")


def test_a_name_stays_text_and_its_seat_survives_a_reload_but_not_being_sent_away(rig):
    rig.open_table()
    click(rig.driver, "den-friends", "phones")
    name, link = "<img src=x onerror=a>{0}", rig.host.link
    phone, other = rig.phone().sit_as(name), rig.phone()
    phone.page.reload()
    phone.reads(f"Hello, {name}!")
    other.reads(name)
    assert not phone.has('img[src="x"]') and other.has('[data-action="sit"]:disabled')
    other.page.fill("#name", name.upper())
    other.tap("sit-as-guest")
    other.reads("already has a seat")
    click(rig.driver, "away-0")
    phone.reads("sent this device away")
    phone.page.goto(link)
    phone.reads("not the code")
    click(rig.driver, "let-in")
    rig.phone().reads("lets nobody else in")
    click(rig.driver, "close-table")
    other.reads("The table is closed.")


def test_a_second_tab_takes_over_and_an_old_page_reloads_itself(rig):
    rig.open_table()
    phone = rig.phone().sit_as("Ada")
    tab = phone.page.context.new_page()
    tab.goto(f"http://{rig.host.server.host}/")
    phone.reads("another tab")
    tab.close()
    phone.page.evaluate("document.documentElement.dataset.version = 'old'")
    with phone.page.expect_navigation():
        phone.tap("enter")
        rig.driver.until(lambda: phone.page.wait_for_timeout(20) or not rig.host.server.inbox)
        rig.driver.frames(3)
        phone.page.wait_for_timeout(300)
        rig.driver.frames(3)
    phone.reads("Hello, Ada!")


def test_the_page_is_small_and_asks_for_nothing_from_outside(rig):
    rig.open_table()
    phone = rig.phone().sit_as("Ada")
    phone.reads("Hello, Ada!")
    loaded = phone.page.evaluate(
        "performance.getEntriesByType('resource').map((each) => [each.name, each.transferSize])"
    )
    assert all(name.startswith(f"http://{rig.host.server.host}/") for name, _ in loaded)
    assert 0 < sum(size for _, size in loaded) < 500_000
