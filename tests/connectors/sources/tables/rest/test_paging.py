"""Every style gives every record once, or refuses."""

import pytest

from policy.errors import Code, Refusal
from tests.support.graphql_server import Reply
from tests.support.rest_server import RestServer

ITEMS = [{"id": number} for number in range(7)]
LINK = {"style": "link", "size_parameter": "size"}
TOKEN = {"style": "token", "parameter": "at", "size_parameter": "size", "next_path": "meta.next"}
OFFSET = {"style": "offset", "parameter": "at", "size_parameter": "size"}
PAGE = {"style": "page", "parameter": "page", "size_parameter": "size"}
TOTAL = {"total_path": "meta.total"}


def paged(items=ITEMS, *, cap=100, hidden=(), link=False):
    def respond(asked):
        size = min(int(asked.query.get("size", 3)), cap)
        start = (int(asked.query["page"]) - 1) * size if "page" in asked.query else int(asked.query.get("at", 0))
        more = start + size < len(items)
        url = f"{asked.origin}/v2/moved;v=1?at={start + size}&size={size}&f=a,b" if more else None
        meta = {"next": str(start + size) if more else None, "total": len(items), "more": more, "last": not more}
        data = [each for each in items[start : start + size] if each["id"] not in hidden]
        headers = {"x-total": len(items), "x-next": meta["next"] or ""}
        if link and more:
            headers["link"] = f'</items>; title="a, <b>; rel=next"; rel=first, <{url}>; REL="last next"'
        return Reply({"data": data, "meta": meta, "@odata.nextLink": url}, headers=headers)

    return respond


def edited(respond, edit):
    def answer(asked):
        reply = respond(asked)
        return edit(asked, reply) or reply

    return answer


def ids(server, paging, *, size=2, **keys):
    table = {"path": "/items", "paging": paging, "records_path": "data", "columns": {"id": "integer"}, **keys}
    with server.engine({"tables": {"items": table}}, {"headers": {"X-Key": "k"}}, below="/v1", size=size) as api:
        return [row["id"] for row in api.rows("items")]


def refused(server, paging, words, code=Code.INCOMPLETE_READ, **keys):
    with pytest.raises(Refusal, match=words) as caught:
        ids(server, paging, **keys)
    assert caught.value.code is code
    assert "127.0.0.1" not in repr(caught.value)


STYLES = {
    "link header": LINK,
    "link in the body": LINK | {"next_path": ["@odata.nextLink"]},
    "token": TOKEN,
    "token with a flag": TOKEN | {"more_path": "meta.more"},
    "token in a header": {"style": "token", "parameter": "at", "next_header": "X-Next"},
    "offset": OFFSET,
    "offset with a total": OFFSET | TOTAL,
    "offset with a flag": OFFSET | {"last_path": "meta.last"},
    "page": PAGE,
    "page with a total": PAGE | {"total_header": "X-Total"},
}


@pytest.mark.parametrize("style", STYLES)
def test_every_record_comes_once_however_the_pages_fall_and_whatever_size_the_source_allows(server, style):
    for count, cap in ((0, 9), (1, 9), (6, 9), (7, 9), (7, 2)):
        server.respond = paged(ITEMS[:count], cap=cap, link=style == "link header")
        assert ids(server, STYLES[style], size=3) == list(range(count))
    assert server.requests[0].path == "/v1/items"


def test_a_link_is_followed_as_it_is_written(server):
    server.respond = paged(link=True)
    ids(server, LINK)
    assert server.requests[-1].target == "/v2/moved;v=1?at=6&size=2&f=a,b"


def test_a_relative_link_is_resolved(server):
    server.respond = lambda asked: Reply(
        {"data": [{"id": len(asked.query)}]}, headers={} if asked.query else {"link": "<?p=2>; rel=next"}
    )
    assert ids(server, "link") == [0, 1]
    assert server.requests[-1].target == "/v1/items?p=2"


@pytest.mark.parametrize("spelling", ["{other}/x", "//{other_host}/x", "http://{host}/x", "https://u:p@{host}/x"])
def test_a_link_to_another_origin_is_not_followed(server, spelling):
    with RestServer(paged()) as other:
        hosts = {"host": server.url.removeprefix("https://"), "other_host": other.url.removeprefix("https://")}
        link = spelling.format(other=other.url, **hosts)
        server.respond = lambda _: Reply({"data": ITEMS}, headers={"link": f"<{link}>; rel=next"})
        refused(server, LINK, "another scheme, host or port")
        assert (other.requests, len(server.requests)) == ([], 1)


@pytest.mark.parametrize("paging", [LINK | TOTAL, OFFSET | TOTAL, PAGE | TOTAL, OFFSET | {"more_path": "meta.more"}])
def test_a_page_that_was_filtered_empty_is_not_the_end(server, paging):
    server.respond = paged(hidden={0, 2, 3, 6}, link=True)
    assert ids(server, paging | {"filtered": True}) == [1, 4, 5]


@pytest.mark.parametrize("paging", [OFFSET | TOTAL, PAGE | TOTAL, OFFSET | {"more_path": "meta.more"}])
def test_an_empty_page_before_the_announced_end_is_refused(server, paging):
    server.respond = paged(hidden={2, 3})
    refused(server, paging, "ended after 2 of the 7|announced more")


@pytest.mark.parametrize(
    ("paging", "words"),
    [
        (LINK | TOTAL, "ended after 2 of the 7"),
        (LINK | TOTAL | {"filtered": True}, "ended after 2 of the 7"),
        (TOKEN | {"next_path": "meta.nxet", "more_path": "meta.more"}, "announced more"),
        (TOKEN | {"next_path": "paging.next"}, "without the object"),
        (TOKEN | {"next_path": "Meta.next", "max_size": 100}, "`meta` where that breaks off"),
        (TOKEN | {"next_path": "meta.nxet"}, "`next` where that breaks off"),
        (TOKEN | {"more_path": "meta.mroe"}, "did not say"),
        (TOKEN | {"next_path": "meta"}, "neither text nor a number"),
        (TOKEN | {"parameter": "ignored"}, "repeated a link or a token"),
        (OFFSET | {"parameter": "ignored"}, "same page twice"),
        (OFFSET | {"total_path": "meta.more"}, "not a whole number"),
        (OFFSET | {"total_path": "total"}, "no total"),
        ({"style": "none"} | TOTAL, "ended after 3 of the 7"),
    ],
)
def test_paging_that_does_not_fit_the_source_is_refused(server, paging, words):
    server.respond = paged()
    refused(server, paging, words)


def test_an_ignored_offset_is_noticed_although_the_total_is_reached(server):
    server.respond = paged(ITEMS[:4])
    refused(server, OFFSET | TOTAL | {"parameter": "ignored"}, "same page twice")


def test_a_source_that_pages_is_not_read_as_one_that_does_not(server):
    server.respond = paged(link=True)
    refused(server, "none", "has a `Link`")
    server.respond = lambda _: Reply({"data": ITEMS}, 206)
    refused(server, "none", "HTTP 206")


@pytest.mark.parametrize("paging", [LINK | {"next_path": "meta.absent"}, "link", "none"])
def test_a_full_page_with_signs_of_another_is_not_taken_for_the_whole(server, paging):
    server.respond = paged()
    refused(server, paging, "`next`")


def test_a_capped_total_does_not_end_the_read(server):
    server.respond = edited(paged(), lambda _, reply: reply.body["meta"].update(total=4))
    assert ids(server, OFFSET | TOTAL) == list(range(7))


def test_a_total_that_grows_behind_the_read_is_not_owed(server):
    server.respond = edited(paged(), lambda asked, reply: reply.body["meta"].update(total=7 + ("at" in asked.query)))
    assert ids(server, TOKEN | TOTAL) == list(range(7))


@pytest.mark.parametrize("past", [Reply(status=404), Reply({"data": ITEMS[6:], "meta": {"total": 7}})])
def test_past_its_total_a_source_may_refuse_or_repeat_the_last_page(server, past):
    server.respond = edited(paged(), lambda asked, _: past if int(asked.query["page"]) > 4 else None)
    assert ids(server, PAGE | TOTAL) == list(range(7))
    with pytest.raises(Refusal):
        ids(server, PAGE)


@pytest.mark.parametrize("paging", [OFFSET, TOKEN, PAGE, LINK])
def test_a_page_that_is_too_heavy_is_halved(server, paging, monkeypatch):
    monkeypatch.setattr("connectors.http.BACKOFF_SECONDS", ())
    heavy = Reply(status=504)
    server.respond = edited(paged(link=paging is LINK), lambda it, _: heavy if int(it.query["size"]) > 2 else None)
    assert ids(server, paging, size=8) == list(range(7))


def test_a_throttled_request_is_sent_again(server):
    slow = Reply(status=429, headers={"retry-after": "0"})
    server.respond = edited(paged(), lambda *_: slow if len(server.requests) == 3 else None)
    assert ids(server, TOKEN) == list(range(7))


def test_a_token_stays_one_value_in_a_query_and_in_a_body(server):
    token = 'a&size=9+/ "é#'

    def respond(asked):
        given = asked.json["page"].get("at") if asked.body else asked.query.get("at")
        return {"data": [{"id": int(given == token)}], "meta": {"next": None if given else token}}

    server.respond = respond
    assert ids(server, TOKEN, parameters={"all": True, "tag": ["a b", 2]}) == [0, 1]
    assert server.requests[-1].pairs == [("all", "true"), ("tag", "a b"), ("tag", "2"), ("size", "2"), ("at", token)]
    in_body = TOKEN | {"parameter": "page.at", "size_parameter": "page.size"}
    assert ids(server, in_body, path="/items/search", method="POST", body={"page": {"by": "id"}}) == [0, 1]
    assert server.requests[-1].json == {"page": {"by": "id", "size": 2, "at": token}}


@pytest.mark.parametrize(
    ("reply", "code", "words"),
    [
        (Reply({"data": [], "error": {"text": "qzjx"}}), Code.SOURCE_ERROR, "inside its answer"),
        (Reply(b"<html>qzjx"), Code.SOURCE_ERROR, "not valid JSON"),
        (Reply(b'{"data": [{"id": 1}'), Code.SOURCE_ERROR, "not valid JSON"),
        (Reply({"data": []}, 202), Code.SOURCE_ERROR, "HTTP 202"),
        (Reply({"message": "qzjx"}, 403), Code.SOURCE_ERROR, "HTTP 403"),
        (Reply({"data": None}), Code.INCOMPLETE_READ, "without the list"),
        (Reply({"data": {"id": 1}}), Code.INCOMPLETE_READ, "without the list"),
        (Reply({"data": [{"id": 1}, None]}), Code.INCOMPLETE_READ, "not an object"),
        (Reply(b"[" * 100_000), Code.BUDGET_EXCEEDED, "levels deep"),
    ],
)
def test_an_answer_that_is_not_a_list_of_records_is_refused_in_our_own_words(server, reply, code, words):
    server.respond = lambda _: reply
    with pytest.raises(Refusal, match=words) as caught:
        ids(server, "none", error_path="error")
    assert caught.value.code is code
    assert "`items`" in caught.value.message and "qzjx" not in repr((caught.value, caught.value.__context__))


def test_a_wrong_records_path_names_the_lists_that_are_there(server):
    server.respond = paged()
    with pytest.raises(Refusal) as caught:
        ids(server, OFFSET, records_path="items")
    assert "`data`" in caught.value.hint


@pytest.mark.parametrize("count", [1, 4, 7])
@pytest.mark.parametrize(
    ("paging", "last", "following"),
    [
        (LINK | {"next_path": "_links.next.href"}, {"_links": {"self": {"href": "/"}}}, "?size=2&at={}"),
        (TOKEN | {"next_path": "paging.next.after"}, {}, "{}"),
    ],
)
def test_a_last_page_may_leave_out_any_part_of_the_way_to_the_next(server, count, paging, last, following):
    def respond(asked):
        end = int(asked.query.get("at", 0)) + 2
        holder, _, name = paging["next_path"].split(".")
        more = {holder: {"next": {name: following.format(end)}}} if end < count else last
        return {"data": ITEMS[:count][end - 2 : end], **more}

    server.respond = respond
    assert ids(server, paging) == list(range(count))


def test_false_stands_for_no_next_page(server):
    server.respond = lambda _: {"data": ITEMS, "meta": {"next": False}}
    assert ids(server, TOKEN) == list(range(7))


def test_a_misspelt_list_is_not_taken_for_one_that_was_left_out(server):
    server.respond = lambda _: {"Data": ITEMS}
    refused(server, "none", "without the list", omits_empty=True)
    server.respond = lambda _: {"date": "today", "links": [{"rel": "self"}]}
    assert ids(server, "none", omits_empty=True) == []


def test_a_token_or_a_parents_key_that_no_address_can_hold_is_refused(server):
    long = "x" * 70_000
    server.respond = lambda _: {"data": ITEMS, "meta": {"next": long}}
    refused(server, TOKEN, "too long for an address")
    server.respond = lambda _: [{"id": long}]
    parents = {"path": "/parents", "paging": "none", "columns": {"id": "string"}}
    tables = {"parents": parents, "items": parents | {"path": "/parents/{id}/items", "for_each": "parents"}}
    with server.engine({"tables": tables}) as api, pytest.raises(Refusal, match="too long for an address"):
        api.rows("items")
