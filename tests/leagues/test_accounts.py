import pytest

from api import laptop_key
from games.leagues.models import AccountToken
from games.leagues.people import accounts, sign_in_links
from tests.api.client import API, answer, call, problem
from tests.leagues.club import PASSWORD, Person

pytestmark = pytest.mark.django_db
NEW = "quite another password"


def sign_in(login, password=PASSWORD):
    return call("POST", API + "accounts/sign-in/", {"login": login, "password": password})


def test_signing_in_takes_the_name_in_any_case_or_the_address():
    answer(
        call("POST", API + "accounts/", {"username": "Ann", "password": PASSWORD, "email": "a@table.test"}),
        201,
    )
    assert [answer(sign_in(login), 201)["account"]["username"] for login in ("ANN", "A@table.test")] == [
        "Ann"
    ] * 2
    assert problem(sign_in("Ann", "wrong"), 401)["code"] == "wrong-password"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"username": "ANN"}, "already exists"),
        ({"username": "two words"}, "valid username"),
        ({"password": "short"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"email": "nowhere"}, "valid email"),
    ],
)
def test_a_refused_sign_up_says_why(fields, said):
    Person("ann")
    body = {"username": "bob", "password": PASSWORD, **fields}
    assert said in problem(call("POST", API + "accounts/", body), 400)["detail"]


def test_guessing_a_password_is_cut_short(settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "3/5m/key"}
    Person("guessed")
    assert [sign_in("guessed", "wrong").status_code for _ in range(4)] == [401, 401, 401, 429]


def test_an_api_token_is_stored_hashed_and_works_until_it_is_revoked():
    ann, program = Person("ann"), Person()
    made = ann.post("account/tokens/", {"name": "Script"})
    program.token = made["token"]
    assert program.token not in str(list(AccountToken.objects.values()))
    assert program.get("account/")["username"] == "ann"
    assert (
        Person("bob").refused(f"account/tokens/{made['account']['tokens'][0]['id']}/", method="DELETE")
        == "no-such-token"
    )
    assert ann.do("DELETE", f"account/tokens/{made['account']['tokens'][0]['id']}/")["tokens"] == []
    assert program.refused("account/", method="GET") == "signed-out"


def test_a_new_password_needs_the_old_one_and_signs_other_phones_out():
    ann = Person("ann")
    assert ann.refused("account/password/", {"password": "wrong", "new_password": NEW}) == "wrong-password"
    ann.post("account/password/", {"password": PASSWORD, "new_password": NEW})
    assert ann.refused("account/", method="GET") == "signed-out"
    assert [sign_in("ann", password).status_code for password in (PASSWORD, NEW)] == [401, 201]


def test_without_mail_the_laptop_makes_a_reset_link_that_works_once():
    ann, visitor = Person("ann"), Person()
    assert visitor.post("accounts/forgotten/", {"login": "ann"}) == {"mailed": False}
    assert visitor.refused("laptop/reset-link/", {"login": "ann"}) == "laptop-only"
    key = visitor.post("laptop/reset-link/", {"login": "ann"}, HTTP_LAPTOP_KEY=laptop_key.current())[
        "url"
    ].partition("#")[2]
    assert visitor.refused("accounts/reset/", {"key": key, "new_password": "short"}) == "weak-password"
    assert visitor.post("accounts/reset/", {"key": key, "new_password": NEW})["account"]["username"] == "ann"
    assert visitor.refused("accounts/reset/", {"key": key, "new_password": NEW}) == "dead-reset-link"
    assert ann.refused("account/", method="GET") == "signed-out"


def test_with_mail_the_link_is_sent_and_the_answer_reveals_no_account(settings, mailoutbox):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://table.test"
    visitor = Person()
    visitor.post("accounts/", {"username": "ann", "password": PASSWORD, "email": "ann@table.test"})
    assert [visitor.post("accounts/forgotten/", {"login": login}) for login in ("ann", "nobody")] == [
        {"mailed": True}
    ] * 2
    (mail,) = mailoutbox
    key = mail.body.partition("https://table.test/account/reset#")[2].split()[0]
    assert mail.to == ["ann@table.test"]
    assert visitor.post("accounts/reset/", {"key": key, "new_password": NEW})["token"]


def test_an_email_address_is_added_changed_and_removed(db):
    ann, route = Person("ann"), "account/email/"
    Person("bob").put(route, {"email": "bob@club.test", "password": PASSWORD})
    assert ann.refused(route, {"email": "ann@club.test", "password": "wrong"}, "PUT") == "wrong-password"
    assert ann.refused(route, {"email": "BOB@club.test", "password": PASSWORD}, "PUT") == "email-taken"
    assert ann.refused(route, {"email": "ann at club", "password": PASSWORD}, "PUT") == "bad-email"
    ann.put(route, {"email": "old@club.test", "password": PASSWORD})
    user = accounts.find_user("old@club.test")
    sign_in_links.new_key(user)
    reset = accounts.reset_path(user).partition("#")[2]
    assert ann.put(route, {"email": " Ann@Club.test", "password": PASSWORD})["email"] == "ann@club.test"
    assert (accounts.find_user("old@club.test"), accounts.find_user("ann@club.test")) == (None, user)
    assert not user.sign_in_links.exists()
    assert ann.refused("accounts/reset/", {"key": reset, "new_password": PASSWORD}) == "dead-reset-link"
    assert ann.put(route, {"email": None, "password": PASSWORD})["email"] is None
