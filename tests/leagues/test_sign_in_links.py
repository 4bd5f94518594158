"""Accounts without passwords, the links that sign them in, and the way into the admin."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.db.models import F
from django.test import Client

from api import laptop_key
from games.leagues.models import SignInLink
from referee import letting_in
from tests.api.client import problem
from tests.leagues.club import PASSWORD, Person

pytestmark = pytest.mark.django_db
LAPTOP = {"Host": "localhost", "User-Agent": "Mozilla/5.0", "Sec-Fetch-Mode": "cors"}
ON_THE_WIFI = {"Host": "192.0.2.1:8000", "User-Agent": "Mozilla/5.0"}
BEHIND_A_BARE_PROXY = {"Host": "127.0.0.1:8000", "User-Agent": "Mozilla/5.0"}


@pytest.fixture(autouse=True)
def wrong_passwords_forgotten():
    yield
    cache.clear()


def device(signed_in):
    person = Person()
    person.token = signed_in["token"]
    return person


def without_password(name, **more):
    return device(Person().post("accounts/", {"username": name, **more}))


def key_of(link):
    return {"key": link["url"].partition("/account/link#")[2]}


def from_laptop(route, login):
    return Person().post(f"laptop/{route}/", {"login": login}, HTTP_LAPTOP_KEY=laptop_key.current())


def is_signed_in(person):
    return person.call("GET", "account/").status_code == 200


def test_an_account_without_a_password_opens_to_none():
    assert without_password("ann").get("account/")["has_password"] is False
    for guess in ("x", "None", User.objects.get().password):
        assert Person().refused("accounts/sign-in/", {"login": "ann", "password": guess}) == "wrong-password"


def test_a_device_signs_in_one_more_by_a_link_that_works_once():
    ann, visitor = without_password("ann"), Person()
    replaced, key = (key_of(ann.post("account/sign-in-link/")) for _ in range(2))
    assert key["key"] not in str(list(SignInLink.objects.values()))
    assert visitor.post("accounts/link/lookup/", key) == {"username": "ann"}
    assert device(visitor.post("accounts/link/", key)).get("account/")["devices"] == 2
    assert [visitor.refused("accounts/link/", dead) for dead in (key, replaced)] == ["dead-sign-in-link"] * 2
    assert is_signed_in(ann)


@pytest.mark.parametrize(
    ("maker", "lasts"), [("device", timedelta(minutes=15)), ("laptop", timedelta(days=3))]
)
def test_a_link_expires(maker, lasts):
    ann, minute = without_password("ann"), timedelta(minutes=1)
    key = key_of(
        ann.post("account/sign-in-link/") if maker == "device" else from_laptop("sign-in-link", "ann")
    )
    SignInLink.objects.update(expires=F("expires") - (lasts - minute))
    assert Person().post("accounts/link/lookup/", key)
    SignInLink.objects.update(expires=F("expires") - minute)
    assert Person().refused("accounts/link/", key) == "dead-sign-in-link"


def test_a_lost_phone_is_signed_out_with_the_link_that_it_made():
    lost = without_password("ann")
    kept = device(Person().post("accounts/link/", key_of(lost.post("account/sign-in-link/"))))
    key = key_of(lost.post("account/sign-in-link/"))
    assert kept.post("account/sign-out-others/")["devices"] == 1
    assert (is_signed_in(kept), is_signed_in(lost)) == (True, False)
    assert Person().refused("accounts/link/", key) == "dead-sign-in-link"


def test_an_account_with_a_password_gets_in_by_a_link_and_keeps_the_password():
    Person("ann")
    assert is_signed_in(device(Person().post("accounts/link/", key_of(from_laptop("sign-in-link", "ANN")))))
    assert Person().post("accounts/sign-in/", {"login": "ann", "password": PASSWORD})["token"]


def test_a_disabled_account_gets_in_by_no_link():
    Person("ann")
    key, reset = key_of(from_laptop("sign-in-link", "ann")), from_laptop("reset-link", "ann")["url"]
    User.objects.update(is_active=False)
    assert Person().refused("accounts/link/", key) == "dead-sign-in-link"
    body = {"key": reset.partition("#")[2], "new_password": None}
    assert Person().refused("accounts/reset/", body) == "dead-reset-link"


def test_a_link_is_mailed_for_the_services_own_address(settings, mailoutbox):
    without_password("ann", email="ann@table.test")
    assert Person().post("accounts/link/mail/", {"login": "ann"}) == {"mailed": False}
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://table.test"
    for login in ("ann", "nobody"):
        assert Person().post("accounts/link/mail/", {"login": login}, HTTP_HOST="other.test")["mailed"]
    (mail,) = mailoutbox
    key = mail.body.partition("http://table.test/account/link#")[2].split()[0]
    assert Person().post("accounts/link/", {"key": key})["account"]["email"] == mail.to[0]


def test_a_reset_without_a_password_works_once_and_shuts_everybody_else_out():
    ann = Person("ann")
    key = key_of(from_laptop("sign-in-link", "ann"))
    body = {"key": from_laptop("reset-link", "ann")["url"].partition("#")[2], "new_password": None}
    assert Person().post("accounts/reset/", body)["account"]["has_password"] is False
    assert Person().refused("accounts/reset/", body) == "dead-reset-link"
    assert Person().refused("accounts/link/", key) == "dead-sign-in-link"
    assert Person().refused("accounts/sign-in/", {"login": "ann", "password": PASSWORD}) == "wrong-password"
    assert not is_signed_in(ann)


def test_a_first_password_needs_no_old_one_but_the_next_does():
    ann = device(without_password("ann").post("account/password/", {"new_password": PASSWORD}))
    assert Person().post("accounts/sign-in/", {"login": "ann", "password": PASSWORD})["token"]
    assert ann.refused("account/password/", {"new_password": "quite another one"}) == "malformed"


def test_an_api_token_cannot_outlive_its_revoking_or_end_the_account():
    program = device(without_password("ann").post("account/tokens/", {"name": "Script"}))
    asked = {
        "sign-in-link": None,
        "sign-out-others": None,
        "password": {"new_password": PASSWORD},
        "delete": {},
    }
    assert {program.refused(f"account/{route}/", body) for route, body in asked.items()} == {"devices-only"}


@pytest.mark.parametrize(
    ("headers", "public", "needed"),
    [
        (ON_THE_WIFI, "", False),
        (BEHIND_A_BARE_PROXY, "", False),
        (LAPTOP, "", True),
        ({"Host": "localhost"}, "", True),
        (ON_THE_WIFI, "https://table.test", True),
    ],
)
def test_deleting_needs_the_password_only_where_nobody_could_read_it(headers, public, needed, settings):
    settings.PUBLIC_URL = public
    assert without_password("bob").call("POST", "account/delete/", {}, headers=headers).status_code == 204
    ann = Person("ann")
    wrong = ann.call("POST", "account/delete/", {"password": "wrong"}, headers=headers)
    assert problem(wrong)["code"] == "wrong-password"
    assert ann.call("POST", "account/delete/", {}, headers=headers).status_code == (400 if needed else 204)
    assert User.objects.exists() == needed


ODD = [
    "-abc",
    "-",
    " -abc",
    "abc-",
    "1-",
    "1--1-x",
    "1-zzzzzzzzzzzzzz-x",
    "zzzzzzzzzzzzzz-a-b",
    "é-é",
    "\u0661-\u0662-\u0663",
]
ODD += [" ", "\xa0-x", "\x00", "a\x00@b.test", "@", "+1-x", "1-é-é", "x" * 200]


@pytest.mark.parametrize("text", ODD, ids=ascii)
def test_no_odd_key_name_or_password_is_a_server_error(text, settings):
    settings.SENDS_MAIL = True
    ann = Person("ann")
    refused = [
        ("accounts/reset/", {"key": text, "new_password": PASSWORD}),
        ("accounts/link/", {"key": text}),
        ("accounts/link/lookup/", {"key": text}),
        ("accounts/sign-in/", {"login": text, "password": text}),
        ("accounts/sign-in/", {"login": "ann", "password": text}),
        ("accounts/", {"username": "bob", "email": text}),
        ("account/password/", {"password": text, "new_password": text}),
        ("account/delete/", {"password": text}),
        ("laptop/sign-in-link/", {"login": text}),
        ("laptop/reset-link/", {"login": text}),
    ]
    for route, body in refused:
        assert problem(ann.call("POST", route, body, HTTP_LAPTOP_KEY=laptop_key.current()))["status"] < 500
    for route in ("accounts/forgotten/", "accounts/link/mail/"):
        assert ann.call("POST", route, {"login": text}).status_code in (200, 400)
    assert ann.call("POST", "accounts/", {"username": text, "password": text}).status_code in (201, 400)
    browser = Client(headers=LAPTOP)
    assert browser.post("/admin/login/", {"username": text, "password": text}).status_code == 200
    assert browser.get("/admin/enter/", {"key": text}).status_code == 403


def admin_link(capsys, name):
    letting_in.make_admin(name)
    return "/admin/enter/" + capsys.readouterr().out.partition("/admin/enter/")[2].strip()


@pytest.mark.parametrize("headers", [ON_THE_WIFI, BEHIND_A_BARE_PROXY])
def test_over_plain_http_the_admin_asks_for_no_password_and_opens_to_a_link(headers, capsys):
    Person("ann")
    link, browser = admin_link(capsys, "ann"), Client(headers=headers)
    page = browser.get("/admin/", follow=True)
    assert (b'type="password"' in page.content, b"referee admin" in page.content) == (False, True)
    assert browser.post("/admin/login/", {"username": "ann", "password": PASSWORD}).status_code == 403
    assert [browser.get(link).status_code, browser.get("/admin/").status_code] == [200, 302]
    assert browser.post(link, follow=True).redirect_chain == [("/admin/", 302)]
    user = f"auth/user/{User.objects.get().pk}/"
    pages = ["", user + "change/", "password_change/", "auth/user/add/", user + "password/"]
    answers = [browser.get(f"/admin/{page}") for page in pages]
    assert [answer.status_code for answer in answers] == [200, 200, 403, 403, 403]
    assert not any(b'type="password"' in answer.content for answer in answers)
    assert Client(headers=headers).post(link).status_code == 403


def test_on_the_laptop_the_admin_takes_a_password(capsys):
    Person("ann")
    admin_link(capsys, "ann")
    browser = Client(headers=LAPTOP)
    assert browser.post("/admin/login/", {"username": "ann", "password": PASSWORD}).status_code == 302
    assert b'type="password"' in browser.get("/admin/password_change/").content


def test_neither_an_admins_token_nor_a_members_link_opens_the_admin(capsys):
    ann, _ = without_password("ann"), without_password("bob")
    admin_link(capsys, "ann")
    assert ann.refused("account/password/", {"new_password": PASSWORD}) == "needs-reset-link"
    for link in (ann.post("account/sign-in-link/"), from_laptop("sign-in-link", "bob")):
        assert Client().post(f"/admin/enter/?key={key_of(link)['key']}").status_code == 403
