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

    def forward(self, ids: Tensor, positions: Tensor, texts: Tensor, extra: Tensor) -> Tensor:
        """A vector for each token. It sees the tokens of its row with its number in `texts`."""
        x = functional.embedding(ids, self.words) + functional.embedding(positions, self.positions)
        x = self.norm(x + self.part + extra).reshape(-1, SIZE)
        mask = (texts[:, None, :, None] != texts[:, None, None, :]) * -1e4
        for layer in self.layers:
            x = layer(x, mask)
        return x


def export(model: nn.Module, example: dict[str, Tensor], outputs: list[str], file: Path) -> None:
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
