"""Drawing, playing and adding codebreaking cards (48)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated, Any, Literal, NamedTuple

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat.tables import within
from games.awaw.chapters.naval import cards as c
from games.awaw.chapters.naval.cards import CARD_NAMES, HAND, POOLS, CardKind, PoolId, open_pool
from games.awaw.chapters.research.projects import Produced
from games.awaw.orders import Order, SecretOrder
from games.awaw.play import Play
from games.core.forms import Form, form, titled

DICE_A_HAND = 12
Addable = Literal["submarine", "asw", "tactical", "strategic"]
CardUse = Literal[
    "submarine-warfare", "submarine-attacks", "against-submarine-warfare", "against-submarine-attacks",
    "search", "naval-drm", "harbor-attack", "interceptions", "against-interceptions", "raiders",
    "against-raiders", "magic-interceptions", "against-magic-interceptions",
]  # fmt: skip


class Use(NamedTuple):
    """A tactical card has no `contest`: it is spent on the next rolls, whose forms ask for the advantage."""

    card: CardKind
    words: str
    contest: c.Contest | None = None
    only: PoolId | None = None


USES: dict[CardUse, Use] = {
    "submarine-warfare": Use("submarine", "for submarine warfare", "submarine-warfare"),
    "submarine-attacks": Use("submarine", "for on-board submarine attacks", "submarine-attacks"),
    "against-submarine-warfare": Use("asw", "against submarine warfare", "submarine-warfare"),
    "against-submarine-attacks": Use("asw", "against on-board submarine attacks", "submarine-attacks"),
    "search": Use("tactical", "for a round's search"),
    "naval-drm": Use("tactical", "for the Naval Nationality DRM"),
    "harbor-attack": Use("tactical", "in a harbor attack"),
    "interceptions": Use("strategic", "for interceptions", "interceptions"),
    "against-interceptions": Use("strategic", "against interceptions", "interceptions"),
    "raiders": Use("strategic", "for raiders", "raiders"),
    "against-raiders": Use("strategic", "against raiders", "raiders"),
    "magic-interceptions": Use(
        "strategic", "for a Magic interception", "magic-interceptions", "american-magic"
    ),
    "against-magic-interceptions": Use(
        "strategic", "against a Magic interception", "magic-interceptions", "japanese-magic"
    ),
}


class DrawCodebreakingCards(Order, frozen=True, tag="draw_codebreaking_cards"):
    """Deal this turn's hand from every pool that is due one."""


class PlayCodebreakingCard(SecretOrder, frozen=True, tag="play_codebreaking_card"):
    pool: PoolId
    card: CardKind
    use: Annotated[CardUse, titled("Use")]


class PlayMagicAtPearlHarbor(SecretOrder, frozen=True, tag="play_magic_at_pearl_harbor"):
    pool: Literal["japanese-magic", "american-magic"]
    cards: Annotated[int, titled("Strategic cards", "The wild card counts as one.", ge=0, le=HAND)] = 0


class AddCodebreakingCard(SecretOrder, frozen=True, tag="add_codebreaking_card"):
    pool: PoolId
    card: Addable


def _secret(game: Campaign, pool: PoolId) -> c.SecretPool:
    return game.secret(c.CardHands, POOLS[pool].faction).pools.get(pool, c.SecretPool())


def _put_secret(game: Play, pool: PoolId, **changes: Any) -> None:
    game.merge(c.CardHands, POOLS[pool].faction, pools={pool: replace(_secret(game, pool), **changes)})


def _pools(game: Campaign) -> list[PoolId]:
    powers = game.setup.options.powers
    return [key for key, pool in POOLS.items() if pool.power in powers and POOLS[pool.rival].power in powers]


def undrawn(game: Campaign) -> list[PoolId]:
    """Magic is drawn once Japan and the U.S. are at war (48.21B)."""
    if game.now.part in ("setup", "year-start"):
        return []
    active = (pool for pool in _pools(game) if pool.endswith("ultra") or game.at_war("japan", "usa"))
    return [pool for pool in active if open_pool(game, pool).drawn != game.date]


def deal(cards: c.Cards, dice: Sequence[int]) -> c.Cards:
    """The dice, read as one number, choose among all the hands. So their count tells nothing of the pool."""
    hands = list(combinations(Counter(cards).elements(), HAND))
    number = sum((face - 1) * 6**place for place, face in enumerate(dice))
    return dict(Counter(hands[number % len(hands)]))


def _listed(cards: c.Cards) -> str:
    return ", ".join(f"{name} {cards[kind]}" for kind, name in CARD_NAMES.items() if cards.get(kind))


def draw_cards(game: Play, action: DrawCodebreakingCards) -> None:
    if not (pools := undrawn(game)):
        game.refuse("no-cards-due", "No pool is due a hand: each is drawn once in a game turn.", "48.21")
    game.say(f"Codebreaking cards are drawn: {', '.join(POOLS[pool].name for pool in pools)}")
    for pool in pools:
        secret = game.umpire(c.CardHands, POOLS[pool].faction).pools.get(pool, c.SecretPool())
        with game.privately(POOLS[pool].faction):
            hand = deal(c.composition(pool, secret), game.roll(DICE_A_HAND, POOLS[pool].name))
            _put_secret(game, pool, hand=hand, pearl_harbor=0)
            game.say(f"{POOLS[pool].name}: {_listed(hand)}")
        open_pool.change(game, pool, drawn=game.date, played=(), pearl_harbor=0)


def _require_own(game: Play, action: SecretOrder, pool: PoolId) -> None:
    if POOLS[pool].faction != action.faction:
        game.refuse("not-your-pool", f"{POOLS[pool].name} is another faction's pool.", "48.21A")


def _take(game: Play, pool: PoolId, *kinds: CardKind) -> CardKind:
    """Spend the first of these kinds that the hand holds."""
    if open_pool(game, pool).drawn != game.date:
        game.refuse("cards-not-drawn", f"{POOLS[pool].name} has not been drawn this turn.", "48.21B")
    hand = _secret(game, pool).hand
    if (card := next((kind for kind in kinds if hand.get(kind)), None)) is None:
        game.refuse("card-not-held", f"Your hand has too few {CARD_NAMES[kinds[0]]} cards.", "48.81")
    _put_secret(game, pool, hand=hand | {card: hand[card] - 1})
    return card


def _show(game: Play, pool: PoolId, cards: Sequence[CardKind]) -> None:
    open_pool.change(game, pool, played=(*open_pool(game, pool).played, *cards)[:HAND])


def _uses(pool: PoolId, card: CardKind) -> dict[CardUse, str]:
    return {
        key: use.words for key, use in USES.items() if card in (use.card, "wild") and use.only in (None, pool)
    }


def _lead_words(pool: PoolId, contest: c.Contest, lead: int) -> str:
    if contest == "magic-interceptions":
        return f"American TFs that intercept without a roll: {max(lead, 0)}"
    ahead = pool if lead > 0 else POOLS[pool].rival if lead < 0 and contest != "interceptions" else None
    return f"{POOLS[ahead].name} has the advantage" if ahead else "Neither side has the advantage"


def play_card(game: Play, action: PlayCodebreakingCard) -> None:
    pool, use = action.pool, USES[action.use]
    _require_own(game, action, pool)
    if action.use not in _uses(pool, action.card):
        game.refuse("no-such-use", f"That card cannot be played {use.words}.", "48.22")
    card = _take(game, pool, action.card)
    _show(game, pool, [card])
    game.say(f"{POOLS[pool].name}: one {CARD_NAMES[card]} card is played {use.words}")
    if use.contest is None:
        game.say("Unless a tactical card counters it, enter the advantage with the rolls (48.51)")
        return
    acting, change = (POOLS[pool].rival, -1) if action.use.startswith("against") else (pool, 1)
    before = c.standing(game, acting, use.contest)
    lead = within(before.lead + change, -99, 99)
    c.put_standing(game, acting, use.contest, replace(before, lead=lead))
    game.say(_lead_words(acting, use.contest, lead))


def play_at_pearl_harbor(game: Play, action: PlayMagicAtPearlHarbor) -> None:
    pool = action.pool
    _require_own(game, action, pool)
    with game.privately(action.faction):
        cards = [_take(game, pool, "strategic", "wild") for _ in range(action.cards)]
        _put_secret(game, pool, pearl_harbor=min(_secret(game, pool).pearl_harbor + len(cards), HAND))
        game.say(f"Your strategic cards at Pearl Harbor: {len(cards)}")
    if pool == "japanese-magic":
        _show(game, pool, cards)
        open_pool.change(game, pool, pearl_harbor=_secret(game, pool).pearl_harbor)
    told = len(cards) if pool == "japanese-magic" else "a secret number"
    game.say(f"{POOLS[pool].name}, strategic cards played at Pearl Harbor: {told} (48.71)")


def add_card(game: Play, action: AddCodebreakingCard) -> None:
    pool, card, known = action.pool, action.card, open_pool(game, action.pool)
    _require_own(game, action, pool)
    if not known.owed:
        game.by_hand()
    game.say(f"{POOLS[pool].name}: a card is added to the pool")
    with game.privately(action.faction):
        secret = _secret(game, pool)
        if c.composition(pool, secret).get(card, c.MOST_OF_A_KIND) >= c.MOST_OF_A_KIND:
            game.refuse("card-not-allowed", f"This pool may have no more {CARD_NAMES[card]} cards.", "48.242")
        _put_secret(game, pool, added=secret.added | {card: secret.added.get(card, 0) + 1})
        game.say(f"The card added: {CARD_NAMES[card]}")
    open_pool.change(game, pool, added=min(known.added + 1, 99), owed=max(known.owed - 1, 0))


def owe_cards(game: Play, notice: Produced) -> None:
    for key, pool in POOLS.items():
        if key.endswith(f"-{notice.project}") and pool.power == notice.power:
            open_pool.change(game, key, owed=min(open_pool(game, key).owed + notice.increments, 99))


def _own_form(pool: PoolId, action: type[SecretOrder], title: str, rule: str, **options: Any) -> Form:
    options["fixed"] = {"faction": POOLS[pool].faction, "pool": pool, **options.get("fixed", {})}
    return form(action, title, rule, secret=True, **options)


def _play_forms(pool: PoolId, card: CardKind) -> tuple[Form, ...]:
    uses = {key: words[0].upper() + words[1:] for key, words in _uses(pool, card).items()}
    title = f"Play: {CARD_NAMES[card]}"
    play = _own_form(pool, PlayCodebreakingCard, title, "48.3", choices={"use": uses}, fixed={"card": card})
    return (play,) if uses else ()


def _add_form(game: Campaign, pool: PoolId) -> Form:
    cards = c.composition(pool, _secret(game, pool))
    kinds = {
        k: CARD_NAMES[k] for k, n in cards.items() if n < c.MOST_OF_A_KIND and k not in ("wild", "blank")
    }
    return _own_form(pool, AddCodebreakingCard, "Add a card", "48.24", choices={"card": kinds})


def _hand_section(game: Campaign, pool: PoolId) -> SheetSection:
    secret, drawn, rows = _secret(game, pool), open_pool(game, pool).drawn == game.date, []
    for kind, count in c.composition(pool, secret).items():
        held = secret.hand.get(kind, 0) if drawn else 0
        plays = _play_forms(pool, kind) if held else ()
        rows.append(SheetRow(CARD_NAMES[kind], (str(held), str(count)), forms=plays))
    forms = [_add_form(game, pool)]
    if drawn and pool.endswith("magic") and game.war_began("japan", "usa") == game.date:
        forms.append(_own_form(pool, PlayMagicAtPearlHarbor, "Cards for Pearl Harbor", "48.71"))
    name, faction = POOLS[pool].name, POOLS[pool].faction
    return SheetSection(name, tuple(rows), ("In hand", "In pool"), forms=tuple(forms), secret_of=faction)


def _open_row(game: Campaign, pool: PoolId) -> SheetRow:
    known = open_pool(game, pool)
    played = _listed(Counter(known.played)) or "None played"
    size = sum(POOLS[pool].cards.values()) + known.added
    return SheetRow(POOLS[pool].name, (str(size),), played if known.drawn == game.date else "Not drawn")


def sheet(game: Campaign) -> Iterator[SheetSection]:
    yield from (_hand_section(game, pool) for pool in _pools(game) if POOLS[pool].faction in game.factions)
    rows = tuple(_open_row(game, pool) for pool in _pools(game))
    yield SheetSection("Pools, and cards played", rows, ("Cards",))
    rows = tuple(
        SheetRow(f"{POOLS[pool].name}: {contest.replace('-', ' ')}", detail=_lead_words(pool, contest, lead))
        for pool, contests in game.read(c.CardTable).leads.items()
        for contest in contests
        if (lead := c.lead(game, pool, contest))
    )
    if rows:
        yield SheetSection("In force", rows)


def _draw_form() -> Form:
    return form(DrawCodebreakingCards, "Draw the cards", "48.21", hint="Each faction sees only its own hand.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    for pool in _pools(game):
        if open_pool(game, pool).owed and (faction := POOLS[pool].faction) in game.factions:
            yield Reminder(
                f"{POOLS[pool].name}: choose the new card", "48.24", _add_form(game, pool), True, faction
            )
    if game.now.phase and undrawn(game):
        yield Reminder("Draw codebreaking cards", "48.21", _draw_form())


CHAPTER = Chapter(
    "codebreaking",
    "Codebreaking",
    "48",
    records=(c.CardTable, c.CardHands),
    actions={
        DrawCodebreakingCards: draw_cards,
        PlayCodebreakingCard: play_card,
        PlayMagicAtPearlHarbor: play_at_pearl_harbor,
        AddCodebreakingCard: add_card,
    },
    notices={Produced: owe_cards},
    terms={"codebreaking": c.submarine_warfare_terms},
    forms=lambda game: [_draw_form()] if undrawn(game) else [],
    sheet=sheet,
    reminders=reminders,
)
