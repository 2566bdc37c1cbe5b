import json
import subprocess
import sys

import huggingface_hub
import numpy as np
import onnx
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper, numpy_helper

from analysis.embeddings import full_encoder, load_encoder, word_table
from analysis.embeddings.word_table import SHIPPED, WordTable, term_counts, terms
from training.embeddings import fit

PIECES = ["[UNK]", "[CLS]", "[SEP]", "the", "dog", "ran", "home", "a"]
STATES = np.random.default_rng(0).normal(size=(len(PIECES), 6)).astype(np.float32)
WINDOW = 6


def encode(*texts, name=""):
    return load_encoder(str(name)).encode(pl.Series(texts, dtype=pl.String))


def unit(vector):
    return vector / np.linalg.norm(vector)


def states(text):
    return STATES[[PIECES.index(piece) for piece in ["[CLS]", *text.split(), "[SEP]"]]]


def write_model(folder, *, network="model.onnx", table=STATES, pooling=None):
    """An encoder whose state for each token is that token's row."""
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["last_hidden_state"])],
        "tiny",
        [
            helper.make_tensor_value_info(name, TensorProto.INT64, ["texts", "tokens"])
            for name in ("input_ids", "attention_mask")
        ],
        [helper.make_tensor_value_info("last_hidden_state", TensorProto.FLOAT, [None, None, 6])],
        [numpy_helper.from_array(table, "table")],
    )
    (folder / network).parent.mkdir(parents=True, exist_ok=True)
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 17)])
    onnx.save(model, folder / network)
    tokenizer = {
        "version": "1.0",
        "truncation": {"max_length": WINDOW, "strategy": "LongestFirst", "stride": 0},
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: no for no, piece in enumerate(PIECES)},
        },
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    if pooling:
        (folder / "1_Pooling").mkdir()
        (folder / "1_Pooling" / "config.json").write_text(json.dumps(pooling))
    return folder


@pytest.fixture(scope="module", params=["default", "full"])
def name(request, tmp_path_factory):
    return "" if request.param == "default" else str(write_model(tmp_path_factory.mktemp("model")))


def test_rows_have_length_one_or_are_zeros(name):
    vectors = encode("The dog ran.", None, "", "* * *", "?!", "home", name=name)
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 0, 0, 0, 0, 1])


def test_no_texts_give_no_rows(name):
    encoder = load_encoder(name)
    assert encoder is load_encoder(name)
    assert encoder.encode(pl.Series([])).shape == (0, encoder.dimensions)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.lists(st.sampled_from([*PIECES[3:], "“", "?", "é"])).map(" ".join), max_size=6))
def test_a_vector_does_not_depend_on_its_batch(name, texts):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_table, "_TEXTS_AT_ONCE", 4)
        patch.setattr(full_encoder, "_TEXTS_AT_ONCE", 4)
        together = encode(*texts, name=name)
    for text, vector in zip(texts, together, strict=True):
        assert vector == pytest.approx(encode(text, name=name)[0], abs=1e-6)


@pytest.mark.parametrize(
    "text",
    [
        '"Don\'t go to the cafe--now?" he said.',
        "“Don’t go to the café—now?” he said.",
        "‘Don’t go to the cafe\u0301—_now_?’ he said.",
        "'DON'T GO TO THE CAFE\n-- NOW?' HE SAID.",
    ],
)
def test_case_accents_and_styles_of_quotation_do_not_matter(text):
    assert terms(pl.Series([text]))[0].to_list() == "` don 't go to the cafe now ? he said".split()


def test_unknown_terms_are_left_out():
    counts = term_counts(pl.Series(["b x b", "", "x", "a"]), pl.Enum(["a", "b"]))
    assert counts.toarray().tolist() == [[0, 2], [0, 0], [0, 0], [1, 0]]
    assert not encode("“Zzyzxq qqq?”").any()


def test_passages_match_by_what_happens_and_not_by_who_is_in_them():
    wreck, same_people, same_event, other_people = encode(
        "Elizabeth and John watched the ship sink in the storm.",
        "Elizabeth and John ate bread and cheese for supper.",
        "A gale wrecked the vessel, and Mary and Henry saw the sailors drown.",
        "Mary and Henry watched the ship sink in the storm.",
    )
    assert wreck @ same_event > wreck @ same_people + 0.3
    assert wreck == pytest.approx(other_people)


def test_the_default_is_small_and_loads_no_model_library():
    assert SHIPPED.stat().st_size < 4_000_000
    script = (
        "import sys; from analysis.embeddings import load_encoder; load_encoder();"
        "assert not {'onnxruntime', 'tokenizers', 'huggingface_hub', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_table_survives_storage_and_its_version_follows_its_rows(tmp_path):
    path, versions = tmp_path / "table.npz", []
    for rows in (STATES, STATES, STATES * 2):
        WordTable(pl.Enum(PIECES), rows).write(path)
        table = WordTable.read(path)
        assert table.rows == pytest.approx(rows, abs=0.05)
        versions.append(table.version)
    assert versions[0] == versions[1] != versions[2]


def test_fitting_recovers_planted_rows():
    random = np.random.default_rng(0)
    texts = pl.Series([" ".join(random.choice(PIECES[3:], 4)) for _ in range(200)])
    planted = WordTable(pl.Enum(PIECES), STATES)
    prior = STATES + random.normal(size=STATES.shape).astype(np.float32)
    counts, targets = term_counts(texts, planted.vocabulary), planted.encode(texts)
    rows = fit(counts, targets, prior, penalty=0.001, rounds=8)
    assert (WordTable(planted.vocabulary, rows).encode(texts) * targets).sum(axis=1).mean() > 0.99


@pytest.mark.parametrize(
    ("pooling", "expected"),
    [
        (None, lambda rows: rows.mean(axis=0)),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda rows: rows[0]),
        ({"pooling_mode_max_tokens": True}, lambda rows: rows.max(axis=0)),
        ({"pooling_mode": "lasttoken"}, lambda rows: rows[-1]),
    ],
)
def test_a_model_is_pooled_as_it_asks(tmp_path, pooling, expected):
    write_model(tmp_path, network="onnx/model.onnx", pooling=pooling)
    vector = encode("The dog ran", name=tmp_path)[0]
    assert vector == pytest.approx(unit(expected(states("the dog ran"))), abs=1e-6)


def test_a_long_text_is_read_in_windows_weighted_by_their_tokens(tmp_path):
    first, second = (unit(states(text).mean(axis=0)) for text in ("the dog", "ran a home"))
    vector = encode("the dog ran a home", name=write_model(tmp_path))[0]
    assert vector == pytest.approx(unit(2 * first + 3 * second), abs=1e-6)


def test_a_models_version_follows_its_contents_and_not_its_place(tmp_path):
    changes = [{}, {}, {"table": -STATES}, {"pooling": {"pooling_mode": "cls"}}]
    versions = [
        load_encoder(str(write_model(tmp_path / str(no), **change))).version
        for no, change in enumerate(changes)
    ]
    assert versions[0] == versions[1]
    assert len(set(versions)) == 3


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.onnx", None, "has no onnx/model.onnx or model.onnx"),
        ("tokenizer.json", None, "has no tokenizer.json"),
        ("model.onnx", "version https://git-lfs", "cannot be run"),
        ("tokenizer.json", "{", "not a JSON object"),
        ("tokenizer.json", '{"model": 1}', "cannot be run"),
        ("1_Pooling/config.json", '{"pooling_mode": "weightedmean"}', "weightedmean pooling"),
    ],
)
def test_a_faulty_folder_is_explained(tmp_path, file, content, message):
    write_model(tmp_path, pooling={"pooling_mode": "mean"})
    (tmp_path / file).unlink()
    if content:
        (tmp_path / file).write_text(content)
    with pytest.raises(ValueError, match=message):
        load_encoder(str(tmp_path))


def test_any_other_name_is_fetched_from_the_hub(tmp_path, monkeypatch):
    def download(name, **_):
        if name != "someone/tiny":
            raise OSError
        return write_model(tmp_path)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    assert load_encoder("someone/tiny").dimensions == 6
    with pytest.raises(ValueError, match="not a folder, and could not be fetched"):
        load_encoder("someone/absent")


@pytest.mark.parametrize("library", ["tokenizers", "huggingface_hub"])
def test_a_missing_library_names_the_extra(monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ValueError, match=rf"needs {library}.*\[encoders\]"):
        load_encoder("someone/other")
