from tests.support.parts import counts, part

EXACT = {
    "past_doubles": 2**53 + 1,
    "past_64_bits": -(10**40) - 1,
    "whole": 1,
    "fraction": 1.0,
    "tiny": 5e-324,
    "minus_zero": -0.0,
    "nul": "a\x00b",
    "surrogate": "a\ud800b",
    "astral": "\U0001f527",
    "empty": [{}, [], "", None, False],
    "key\udfff": 0,
}


def test_values_come_back_exactly_as_the_source_gave_them(plant):
    plant.parts[:] = [part(0, extra=EXACT)]
    plant.load()
    assert repr(sorted(plant.properties("Valve 0")["extra"].items())) == repr(sorted(EXACT.items()))
    assert counts(plant.ingest()) == {"unchanged": 1}


def test_a_whole_number_that_becomes_a_float_is_a_change_and_a_new_key_order_is_not(plant):
    plant.parts[:] = [part(0, extra={"size": 1}), part(1, extra={"a": 1, "b": 2})]
    plant.load()
    plant.parts[:] = [part(0, extra={"size": 1.0}), part(1, extra={"b": 2, "a": 1})]
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 1}
    assert repr(plant.properties("Valve 0")["extra"]) == "{'size': 1.0}"


def test_a_number_and_its_text_are_one_key_and_a_padded_text_is_another(plant):
    def with_raw_keys(request, reply):
        if "__schema" not in request.query:
            for node, key in zip(reply.body["data"]["parts"]["nodes"], (7, "7", "07"), strict=True):
                node["id"] = key

    plant.server.hook = with_raw_keys
    assert counts(plant.load()) == {"created": 2}


def test_a_null_erases_the_stored_value(plant):
    plant.load()
    plant.parts[0]["cost"] = None
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 2}
    assert "cost" not in plant.properties("Valve 0")
