"""A table behind real Caddy, with TLS."""

from support.browser import button, download, expect, join
from support.caddy import caddy
from support.terminal import Terminal

ONE_ROUND = ("syn", "--guests", "2", "--set", "lives=1", "--deal", "2H 9C 5S", "--pace", "fast")


def test_a_phone_and_a_terminal_play_a_game_through_it(host, phone, screwball, home):
    with caddy(home) as proxy:
        invite = host(*ONE_ROUND, *proxy.host_options).invite
        assert invite.startswith("https://localhost:")
        ann = join(phone(ignore_https_errors=True), invite, "Ann")
        expect(ann.get_by_text("Waiting for 1 more player.")).to_be_visible()
        with Terminal([screwball, "join", invite, "--name", "Cy"], env=proxy.trust) as cy:
            cy.until("Keep the 2♥")
            cy.press("k")
            button(ann, "Keep the 9♣").tap()
            expect(ann.locator("#headline")).to_have_text("You win!")
            cy.until("1st Ann")
        expect(ann.get_by_role("link", name="Keep it as a web page")).to_be_visible()
        assert download(ann).result.winners == (1,)


def test_a_link_without_its_last_slash_works(host, phone, home):
    with caddy(home) as proxy:
        invite = host(*ONE_ROUND, *proxy.host_options).invite.replace("/cards/#", "/cards#")
        ann = join(phone(ignore_https_errors=True), invite, "Ann")
        expect(ann.get_by_text("Waiting for 1 more player.")).to_be_visible()


def test_a_proxy_that_drops_upgrade_is_named(host, phone, screwball, home):
    with caddy(home, mistake=(":7777", ":7777 {\nheader_up -Upgrade\n}")) as proxy:
        invite = host(*ONE_ROUND, *proxy.host_options).invite
        page = phone(ignore_https_errors=True)
        page.goto(invite)
        expect(page.locator("#trouble")).to_contain_text("make their proxy pass on WebSockets")
        assert "does not pass on WebSockets" in refusal(screwball, invite, proxy.trust)


def test_an_untrusted_certificate_is_named(host, screwball, home):
    with caddy(home) as proxy:
        said = refusal(screwball, host(*ONE_ROUND, *proxy.host_options).invite)
    assert "is not trusted: self-signed certificate" in said
    assert "SSL_CERT_FILE" in said


def refusal(screwball, invite, env=None):
    with Terminal([screwball, "join", invite, "--name", "Cy"], size=(300, 24), env=env) as cy:
        cy.until("Ask the host")
        return cy.text
