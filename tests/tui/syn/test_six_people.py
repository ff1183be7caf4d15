from support.driver import playing, table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@playing(table("cuckoo", people=NAMES, changes=["lives=1"], seed=1), pace="instant")
async def test_six_people_pass_the_keyboard_to_the_end(ui):
    assert all(name in ui.text for name in NAMES)
    while ui.page != "Result":
        await ui.press("enter", "k")
        await ui.wait(1)
    assert ui.app.session.header.people == (1, 2, 3, 4, 5, 6)
