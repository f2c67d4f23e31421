"""The judge: MiniLM reads a requirement and a line, apart at first and then together."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from shortlist.matching.showing.chances import Chances
from shortlist.matching.showing.inputs import PLACES
from training.minilm import HEADS, SIZE, UNSEEN, MiniLM, apart, half_precision, means_of

RANK, HIDDEN = 32, 256
# How little each layer's tokens see of the other side, at first. MiniLM was made to read one text,
# so this keeps what it knows of paraphrases while it learns to compare.
SHYNESS = (4.0, 3.0, 2.0, 1.0, 1.0, 1.0)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = MiniLM(RANK)
        self.places = nn.Embedding.from_pretrained(torch.zeros(1 + len(PLACES), SIZE), freeze=False)
        self.shared = nn.Embedding.from_pretrained(torch.zeros(2, SIZE), freeze=False)
        self.shyness = nn.Parameter(torch.tensor(SHYNESS)[:, None].repeat(1, HEADS))
        self.hidden = nn.Linear(4 * SIZE, HIDDEN)
        self.classes = nn.Linear(HIDDEN, len(Chances._fields))
        self.by_cosine = nn.Parameter(torch.tensor([8.0, 5, 5, 5, 5, 0]))
        self.classes.bias.data = torch.tensor([-3.5, -3, -4, -4, -4, 0])
        self.dropout = nn.Dropout(0.1)

    def forward(self, tokens: Tensor, bounds: Tensor) -> tuple[Tensor]:
        """Each pair's log-probabilities. Texts are numbered in turn: a requirement, its line."""
        ids, positions, places, shared, texts = tokens.unbind(-1)
        other_pair, other_text = apart(texts // 2) * UNSEEN, apart(texts)
        masks = [other_pair - other_text * shy[:, None, None] for shy in self.shyness.unbind()]
        with half_precision(self):
            extra = self.places(places) + self.shared(shared)
            vectors = self.encoder(ids, positions, extra, masks)
        vectors = vectors.float()
        asked, said = means_of(vectors, bounds).reshape(-1, 2, SIZE).unbind(1)
        alike = functional.normalize(asked) * functional.normalize(said)
        opening = vectors[bounds.reshape(-1, 4)[:, 2]]
        read = self.hidden(self.dropout(torch.cat([asked, said, opening, alike * 60], 1)))
        scores = self.classes(functional.gelu(read)) + alike.sum(1, keepdim=True) * self.by_cosine
        return (scores.log_softmax(-1),)
