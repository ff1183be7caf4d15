from support.driver import playing, table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
MOST_TURNS = 6 + 5 + 4 + 3 + 2  # Someone goes out in each round.


@playing(table("cuckoo", people=NAMES, changes=["lives=1"], seed=1), pace="instant")
async def test_six_people_pass_the_keyboard_to_the_end(ui):
    assert all(name in ui.text for name in NAMES)
    await ui.wait(1)
    asked = []
    for _ in range(MOST_TURNS):
        name = NAMES[ui.game.turn - 1]
        assert f"Pass the keyboard to {name}." in ui.text
        asked.append(name)
        await ui.press("o", "k")
        await ui.wait(1)
        if ui.game.result:
            break
    assert asked[:6] == ["Bo", "Cy", "Di", "Ed", "Flo", "Ann"]
    assert ui.page == "Result"
