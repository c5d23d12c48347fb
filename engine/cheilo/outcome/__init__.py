"""From landmarks and a procedure to predicted landmarks. Training and audit are in modules of their own."""

from cheilo.outcome.grades import GRADES, Grade
from cheilo.outcome.model import Model, ModelInfo
from cheilo.outcome.model_file import decode_model, encode_model, load_model, save_model, starter_model
from cheilo.outcome.prediction import Measure, Prediction
from cheilo.outcome.predictor import predict

__all__ = [
    "GRADES",
    "Grade",
    "Measure",
    "Model",
    "ModelInfo",
    "Prediction",
    "decode_model",
    "encode_model",
    "load_model",
    "predict",
    "save_model",
    "starter_model",
]
