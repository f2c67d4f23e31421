"""The tagger: MiniLM reads each sentence, and a recurrent layer reads the sentences in order."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from shortlist.postings.tagger.inputs import LAYOUT_SIZE, SHAPES
from shortlist.postings.tagger.tags import CLASSES, WEIGHTS, Role
from training.minilm import LAYERS, SIZE, UNSEEN, MiniLM, apart, half_precision, means_of

RANK, HIDDEN = 32, 256


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = MiniLM(RANK)
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, SIZE), freeze=False)
        self.sentence = nn.Linear(2 * SIZE, HIDDEN)
        self.layout = nn.Linear(LAYOUT_SIZE, HIDDEN)
        self.context = nn.GRU(HIDDEN, HIDDEN // 2, bidirectional=True)
        self.both = nn.Linear(2 * HIDDEN, HIDDEN)
        self.word = nn.Linear(SIZE, HIDDEN)
        self.word_context = nn.Linear(HIDDEN, HIDDEN)
        self.classes = nn.Linear(HIDDEN, len(CLASSES))
        self.roles = nn.Linear(HIDDEN, len(Role))
        self.weights = nn.Linear(HIDDEN, len(WEIGHTS))
        self.dropout = nn.Dropout(0.15)

    def forward(self, tokens: Tensor, bounds: Tensor, layout: Tensor) -> tuple[Tensor, ...]:
        """Log-probabilities of each sentence's class, and of each token's role and weight."""
        ids, positions, shapes, sentences = tokens.unbind(-1)
        masks = [apart(sentences) * UNSEEN] * LAYERS
        with half_precision(self):
            vectors = self.encoder(ids, positions, self.shapes(shapes), masks)
        vectors = vectors.float()
        pooled = self.dropout(torch.cat([means_of(vectors, bounds), vectors[bounds[:, 0]]], 1))
        alone = functional.gelu(self.sentence(pooled) + self.layout(layout))
        around = self.context(self.dropout(alone)[:, None])[0][:, 0]
        read = functional.gelu(self.both(self.dropout(torch.cat([alone, around], 1))))
        of_sentence = self.word_context(read)[sentences.reshape(-1).clamp(min=0)]
        words = functional.gelu(self.word(self.dropout(vectors)) + of_sentence)
        scores = self.classes(read), self.roles(words), self.weights(words)
        return tuple(one.log_softmax(-1) for one in scores)
