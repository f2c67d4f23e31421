"""Writes the graph that `shortlist.text.multilingual` runs: a BERT encoder with no weights.

Nothing is fitted. Run it with `python -m training.multilingual`.
"""

import onnx
from onnx import TensorProto, helper

from shortlist.text.multilingual import GRAPH, SIZE

LAYERS, HEADS, WIDE = 12, 12, 1536
_RUNTIME = "com.microsoft"  # ONNX Runtime's own operators.


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []

    def add(self, operator: str, *inputs: str, domain: str = "", **attributes: float) -> str:
        output = str(len(self.nodes))
        self.nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))
        return output

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        """Only its name and shape. The values are handed over when the graph is loaded."""
        tensor = TensorProto(name=name, dims=shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="none")
        self.weights.append(tensor)
        return name

    def dense(self, x: str, name: str, inputs: int = SIZE, outputs: int = SIZE) -> str:
        matrix = self.weight(f"{name}.weight", inputs, outputs, kind=TensorProto.INT8)
        scale, bias = (self.weight(f"{name}.{part}", outputs) for part in ("scale", "bias"))
        return self.add("DynamicQuantizeMatMul", x, matrix, scale, "", bias, domain=_RUNTIME)

    def norm(self, x: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}.LayerNorm.{part}", SIZE) for part in ("weight", "bias"))
        return self.add("LayerNormalization", x, scale, bias, epsilon=1e-12)

    def layer(self, x: str, name: str) -> str:
        parts = [self.dense(x, f"{name}.attention.self.{p}") for p in ("query", "key", "value")]
        seen = self.add("MultiHeadAttention", *parts, domain=_RUNTIME, num_heads=HEADS)
        mixed = self.dense(seen, f"{name}.attention.output.dense")
        x = self.norm(self.add("Add", x, mixed), f"{name}.attention.output")
        wide = self.dense(x, f"{name}.intermediate.dense", outputs=WIDE)
        wide = self.add("Gelu", wide, domain=_RUNTIME)
        narrow = self.dense(wide, f"{name}.output.dense", inputs=WIDE)
        return self.norm(self.add("Add", x, narrow), f"{name}.output")


def main() -> None:
    graph = _Graph()
    x = graph.norm("tokens", "embeddings")
    for number in range(LAYERS):
        x = graph.layer(x, f"encoder.layer.{number}")
    tokens, read = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "length", SIZE])
        for name in ("tokens", x)
    )
    whole = helper.make_graph(graph.nodes, "encoder", [tokens], [read], graph.weights)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    model = helper.make_model(whole, opset_imports=versions, ir_version=8)
    GRAPH.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main()
