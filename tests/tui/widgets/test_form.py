import asyncio

from textual.app import App

from screwball.tui.widgets.form import Form, free_dial


def test_a_click_on_an_arrow_turns_a_dial_whatever_its_value_holds():
    turns = []

    async def scenario():
        async with App().run_test() as pilot:
            form = Form()
            await pilot.app.mount(form)
            form.fill([free_dial("Bot", "猫猫猫◀", turns.append, width=4, suffix=" *")])
            await pilot.pause()
            for column in (5, 15, 5):  # In "Bot  ◀ 猫猫猫◀ ▶ *", a cat takes two cells.
                await pilot.click(form, offset=(form.gutter.left + column, form.gutter.top))

    asyncio.run(scenario())
    assert turns == [-1, 1, -1]
