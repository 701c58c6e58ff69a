"""Builds an ONNX model from another's weights, since the usual exporters need torch."""

from pathlib import Path
from typing import Any

import numpy as np

CONTRIBUTED = "com.microsoft"  # the domain of onnxruntime's own operators
_IN_EIGHT_BITS = 4  # the level of accuracy at which the input is rounded too


class Graph:
    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, value: Any) -> str:
        from onnx import numpy_helper

        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def add(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        from onnx import helper

        output = output or f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def by_blocks(self, value: str, matrix: Any, bits: int, block: int) -> str:
        """The product with a matrix whose rows are scaled a block at a time, to 4 or 8 bits."""
        blocks, middle = matrix.reshape(len(matrix), -1, block), 2 ** (bits - 1)
        # There is one more step below zero than above, so the furthest value is put on that side.
        furthest = np.take_along_axis(blocks, np.abs(blocks).argmax(-1, keepdims=True), -1)
        scales = np.where(furthest, furthest, 1e-12) / -middle
        steps = (np.minimum(np.rint(blocks / scales), middle - 1) + middle).astype(np.uint8)
        if bits == 4:
            steps = steps[..., ::2] | steps[..., 1::2] << 4
        return self.add(
            "MatMulNBits", value, self.constant(steps), self.constant(scales[..., 0]),
            domain=CONTRIBUTED, N=matrix.shape[0], K=matrix.shape[1],
            bits=bits, block_size=block, accuracy_level=_IN_EIGHT_BITS,
        )  # fmt: skip

    def save(self, path: Path, inputs: list[Any], outputs: list[str]) -> None:
        import onnx
        from onnx import TensorProto, helper

        given = [helper.make_tensor_value_info(each, TensorProto.FLOAT, None) for each in outputs]
        model = helper.make_model(
            helper.make_graph(self._nodes, path.stem, inputs, given, self._constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(CONTRIBUTED, 1)],
            ir_version=9,
        )
        onnx.save(model, path, save_as_external_data=True, location="weights")
