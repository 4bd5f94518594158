"""Accounts over plain HTTP, where no screen asks for a password, and on the laptop itself, where they do."""

import re
from email import message_from_bytes, policy
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.laptop import open_laptop, shown_link, tap_beside
from tests.browser.leagues import Account
from tests.browser.test_leagues import fill, look, sign_up
from tests.leagues.club import PASSWORD
from tests.service import Service, eventually, referee


def asks_no_password(phone, name, shown):
    look(phone, name, shown)
    expect(phone.page.locator("input[type=password]")).to_have_count(0)


def use_link(phone, link, username):
    phone.page.goto(link)
    phone.double_tap(f"Sign in as {username}")
    expect(phone.text(f"Signed in as {username}.")).to_be_visible()


def test_an_account_lives_on_its_token_and_signs_another_phone_in(service, new_phone):
    first, second, late = new_phone(), new_phone(), new_phone()
    first.page.goto("/account/forgotten")
    asks_no_password(first, "by-link", first.find("Mail me a link"))
    first.page.goto("/account")
    fill(first, "Or by mail", "nobody", "textbox")
    first.tap("Mail me a link")
    asks_no_password(first, "signing-in", first.text("This Referee sends no mail."))
    first.tap("I am new", "radio")
    asks_no_password(first, "signing-up", first.find("Sign up"))
    sign_up(first, "tokened")
    first.tap("Sign in another device")
    asks_no_password(first, "device-link", first.find("QR code to sign in", "img"))
    link = shown_link(first)
    second.page.goto(link)
    asks_no_password(second, "link-opened", second.find("Sign in as tokened"))
    use_link(second, link, "tokened")
    late.page.goto(link)
    look(late, "link-used", late.text("This link does not work"))

    second.tap("Your account", "link")
    asks_no_password(second, "own-account", second.text("1 signed in besides this one"))
    expect(second.text("password")).to_have_count(0)
    second.tap("Sign out", exact=True)
    expect(second.text("To sign in again you need a link")).to_be_visible()
    second.tap("Cancel")
    second.tap("Sign out other devices")
    second.tap("Sign them out")
    expect(second.text("Only this device is signed in.")).to_be_visible()
    first.page.reload()
    expect(first.find("Mail me a link")).to_be_visible()


def test_an_account_with_a_password_gets_in_and_is_deleted_without_it(service, new_phone):
    account, phone, laptop = Account(service, "Eve"), new_phone(), open_laptop(new_phone, service)
    laptop.tap("Accounts", "link")
    look(laptop, "accounts", laptop.find(account.username, "group", exact=True))
    tap_beside(laptop, account.username, "Sign-in link")
    use_link(phone, shown_link(laptop), account.username)
    phone.tap("Your account", "link")
    phone.tap("Delete account")
    asks_no_password(phone, "deleting", phone.find("Delete for good"))
    phone.tap("Delete for good")
    expect(phone.text("Your account is deleted.")).to_be_visible()
    assert service.call("/api/v1/account/", token=account.token)[0] == 401


def test_a_reset_link_and_the_admins_ask_a_phone_for_no_password(service, phone):
    account = Account(service, "Fay")

    def printed(command):
        link = urlsplit(
            referee(command, account.username, "--data", service.folder / "data").stdout.split()[-1]
        )
        return link._replace(scheme="", netloc="").geturl()

    phone.page.goto(printed("reset-password"))
    asks_no_password(phone, "reset", phone.find("Reset and sign in"))
    phone.tap("Reset and sign in")
    expect(phone.text(f"Signed in as {account.username}.")).to_be_visible()
    assert (
        service.call("/api/v1/accounts/sign-in/", {"login": account.username, "password": PASSWORD})[0] == 401
    )
    phone.page.goto(printed("admin"))
    phone.screenshot("admin-link")
    phone.tap("Sign in")
    expect(phone.text("Site administration")).to_be_visible()


def test_on_the_laptop_itself_a_password_is_reset_changed_and_needed_to_delete(service, new_phone):
    account, laptop = Account(service, "Dee"), open_laptop(new_phone, service)

    def sign_in(password):
        fill(laptop, "Username", account.username, "textbox")
        fill(laptop, "Password", password)
        laptop.tap("Sign in")

    laptop.page.goto("/account")
    sign_in("not the password")
    look(laptop, "wrong-password", laptop.text("not correct"))
    laptop.tap("Forgotten password", "link")
    expect(laptop.find("Ask for a link")).to_be_visible()
    fill(laptop, "Username or email", account.username)
    laptop.tap("Ask for a link")
    look(laptop, "forgotten", laptop.text("This Referee sends no mail."))

    laptop.page.goto("/laptop/accounts")
    tap_beside(laptop, account.username, "Reset")
    laptop.tap("Open it here", "link")
    fill(laptop, "New password", "the second password")
    laptop.tap("Save and sign in")
    laptop.tap("Your account", "link")
    assert service.call("/api/v1/account/", token=account.token)[0] == 401
    laptop.tap("Change password")
    fill(laptop, "Current password", "the second password")
    fill(laptop, "New password", "the third password")
    laptop.tap("Change", exact=True)
    expect(laptop.text("Password saved.")).to_be_visible()
    laptop.tap("Sign out", exact=True)
    sign_in("the third password")
    laptop.tap("Delete account")
    fill(laptop, "Password", "the third password")
    laptop.tap("Delete for good")
    expect(laptop.text("Your account is deleted.")).to_be_visible()


def test_an_api_token_is_made_and_revoked(service, phone):
    Account(service, "Gil").on(phone, "/account")
    phone.tap("New token")
    fill(phone, "What it is for", "Club site")
    phone.tap("Make it")
    token = phone.find("Token", "status").inner_text()
    assert service.call("/api/v1/account/", token=token)[0] == 200
    phone.tap("Close")
    look(phone, "account", phone.find("Revoke Club site"))
    phone.tap("Revoke Club site")
    phone.tap("Revoke")
    expect(phone.text("Club site")).to_have_count(0)
    assert service.call("/api/v1/account/", token=token)[0] == 401


def test_a_mailed_link_signs_a_phone_in(new_phone, tmp_path):
    mail = tmp_path / "mail"
    environment = {
        "DJANGO_SETTINGS_MODULE": "tests.browser.mail_settings",
        "MAIL_FOLDER": str(mail),
        "REFEREE_MAIL_URL": "smtp://127.0.0.1",
        "REFEREE_MAIL_FROM": "referee@table.test",
    }
    with Service(tmp_path, **environment) as service:
        first, phone = new_phone(service), new_phone(service)
        first.page.goto("/account")
        first.tap("I am new", "radio")
        fill(first, "Email", "ann@table.test", "textbox")
        sign_up(first, "ann")
        expect(first.find("Sign out")).to_be_visible()
        phone.page.goto("/account")
        fill(phone, "Or by mail", "Ann@table.test", "textbox")
        phone.tap("Mail me a link")
        look(phone, "mailed", phone.text("Look in your mail"))
        sent = eventually(lambda: b"".join(file.read_bytes() for file in mail.glob("*")))
        message = message_from_bytes(sent, policy=policy.default)
        link = urlsplit(re.search(r"http\S+", message.get_content())[0])
        assert (message["To"], link.port) == ("ann@table.test", service.port)
        use_link(phone, f"{link.path}#{link.fragment}", "ann")
