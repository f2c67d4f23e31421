"""MiniLM with a low-rank adapter, and the export that `shortlist.text.adapted` loads."""

import io
import math
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import external_data_helper, helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from shortlist.text.adapted import BASE_NAME
from shortlist.text.model_files import MODEL_FILES, ensure_model, model_folder

SIZE, HEADS, LAYERS = 384, 12, 6
UNSEEN = -1e4  # In a mask.
_LEAST_BORROWED = 100_000  # Numbers in a tensor. Smaller ones are not worth pointing to.


def _pretrained() -> dict[str, Tensor]:
    """By their usual names, which the file has lost for the matrices."""
    ensure_model()
    graph = onnx.load(model_folder() / MODEL_FILES[0]).graph
    found = {one.name: torch.tensor(numpy_helper.to_array(one)) for one in graph.initializer}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in found:
            name = node.name.strip("/").replace("/", ".").replace("MatMul", "weight")
            found[name] = found[node.input[1]]
    return found


class _Adapted(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str, rank: int) -> None:
        super().__init__()
        self.register_buffer("base", weights[f"{name}.weight"])
        inputs, outputs = self.base.shape
        self.bias = nn.Parameter(weights[f"{name}.bias"])
        self.down = nn.Parameter(torch.randn(inputs, rank) / math.sqrt(inputs))
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, x: Tensor) -> Tensor:
        if self.training:  # Unmerged, no gradient is worked out for the whole matrix.
            low = torch.addmm(self.bias, x @ self.down, self.up)
            return torch.addmm(low, x, self.base)
        return x @ (self.base + self.down @ self.up) + self.bias


def _norm(weights: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(SIZE, eps=1e-12)
    norm.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


class _Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str, rank: int) -> None:
        super().__init__()
        self.attention = nn.ModuleList(
            _Adapted(weights, f"{name}.attention.self.{part}", rank)
            for part in ("query", "key", "value")
        )
        self.mix = _Adapted(weights, f"{name}.attention.output.dense", rank)
        self.widen = _Adapted(weights, f"{name}.intermediate.dense", rank)
        self.narrow = _Adapted(weights, f"{name}.output.dense", rank)
        self.first_norm = _norm(weights, f"{name}.attention.output")
        self.second_norm = _norm(weights, f"{name}.output")

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        shape = (-1, mask.shape[-1], HEADS, SIZE // HEADS)
        query, key, value = (part(x).reshape(shape).transpose(1, 2) for part in self.attention)
        # PyTorch's own attention is slower on a CPU at half precision.
        scores = (query / math.sqrt(SIZE // HEADS)) @ key.transpose(2, 3)
        seen = (scores + mask.to(scores.dtype)).softmax(-1) @ value
        x = self.first_norm(x + self.mix(seen.transpose(1, 2).reshape(-1, SIZE)))
        return self.second_norm(x + self.narrow(functional.gelu(self.widen(x))))


class MiniLM(nn.Module):
    def __init__(self, rank: int) -> None:
        super().__init__()
        weights = _pretrained()
        self.register_buffer("words", weights["embeddings.word_embeddings.weight"])
        self.register_buffer("positions", weights["embeddings.position_embeddings.weight"])
        self.register_buffer("part", weights["embeddings.token_type_embeddings.weight"][0].clone())
        self.norm = _norm(weights, "embeddings")
        self.layers = nn.ModuleList(
            _Layer(weights, f"encoder.layer.{number}", rank) for number in range(LAYERS)
        )

    def forward(self, ids: Tensor, positions: Tensor, extra: Tensor, masks: list[Tensor]) -> Tensor:
        """A vector for each token. Each layer's mask is added to its attention scores."""
        x = functional.embedding(ids, self.words) + functional.embedding(positions, self.positions)
        x = self.norm(x + self.part + extra).reshape(-1, SIZE)
        for layer, mask in zip(self.layers, masks, strict=True):
            x = layer(x, mask)
        return x


def apart(texts: Tensor) -> Tensor:
    """For each two tokens of a row, 1 if they belong to different texts."""
    return (texts[:, None, :, None] != texts[:, None, None, :]).float()


def means_of(vectors: Tensor, bounds: Tensor) -> Tensor:
    starts, ends = bounds.unbind(-1)
    sums = torch.cat([vectors[:1] * 0, vectors.cumsum(0)])
    return (sums[ends] - sums[starts]) / (ends - starts)[:, None]


def half_precision(model: nn.Module) -> torch.autocast:
    """In training. A processor that only emulates it is far slower with it."""
    is_native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast("cpu", torch.bfloat16, enabled=model.training and is_native)


def export(
    model: nn.Module,
    example: dict[str, Tensor],
    outputs: list[str],
    file: Path,
    *,
    quantised: bool = False,
) -> None:
    """Writes our weights at half precision, and only the places of MiniLM's."""
    whole = io.BytesIO()
    torch.onnx.export(
        model.eval(),
        tuple(example.values()),
        whole,
        input_names=list(example),
        output_names=outputs,
        dynamic_axes={name: [0] for name in [*example, *outputs]} | {"tokens": [0, 1]},
        do_constant_folding=False,
        opset_version=17,
        dynamo=False,
    )
    exported = onnx.load_from_string(whole.getvalue())
    if quantised:
        _quantise(exported)
    base = (model_folder() / MODEL_FILES[0]).read_bytes()
    for tensor in exported.graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.size >= _LEAST_BORROWED and (offset := base.find(tensor.raw_data)) >= 0:
            external_data_helper.set_external_data(tensor, BASE_NAME, offset, values.nbytes)
            tensor.ClearField("raw_data")
        elif values.dtype == np.float32:
            name, half = tensor.name, f"{tensor.name}.half"
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), half))
            cast = helper.make_node("Cast", [half], [name], to=onnx.TensorProto.FLOAT)
            exported.graph.node.insert(0, cast)
    file.write_bytes(exported.SerializeToString())


def _quantise(model: onnx.ModelProto) -> None:
    """Adds the steps that round each merged matrix, which ONNX Runtime takes once, as it loads.

    With 7 bits, no processor's sums overflow.
    """
    graph, nodes = model.graph, []
    merged = {
        node.output[0]
        for node in graph.node
        if node.op_type == "Add" and node.input[0].endswith(".base")
    }
    graph.initializer.append(numpy_helper.from_array(np.array(63, np.float32), "largest"))
    for node in graph.node:
        if node.op_type != "MatMul" or node.input[1] not in merged:
            nodes.append(node)
            continue
        x, w = node.input
        make = helper.make_node
        nodes += [
            make("Abs", [w], [f"{w}.size"]),
            make("ReduceMax", [f"{w}.size"], [f"{w}.most"], axes=[0], keepdims=0),
            make("Div", [f"{w}.most", "largest"], [f"{w}.scale"]),
            make("Div", [w, f"{w}.scale"], [f"{w}.scaled"]),
            make("Round", [f"{w}.scaled"], [f"{w}.round"]),
            make("Cast", [f"{w}.round"], [f"{w}.int8"], to=onnx.TensorProto.INT8),
            make(
                "DynamicQuantizeMatMul",
                [x, f"{w}.int8", f"{w}.scale"],
                node.output,
                domain="com.microsoft",
            ),
        ]
    graph.CopyFrom(
        helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer)
    )
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
