"""Importing this lets Rasa run without TensorFlow.

Rasa imports its neural components whether or not a pipeline has them. These empty classes stand in for them. Rasa
3.6.21 is the last of its line, so the list will not change.
"""

import sys
from types import ModuleType

STAND_INS = {
    "rasa.engine.recipes.default_components": ["DEFAULT_COMPONENTS"],
    "rasa.utils.tensorflow.callback": ["RasaTrainingLogger", "RasaModelCheckpoint"],
    "rasa.utils.tensorflow.data_generator": ["RasaBatchDataGenerator"],
    "rasa.utils.tensorflow.model_data": ["RasaModelData", "Data", "FeatureArray", "ragged_array_to_ndarray"],
    "rasa.nlu.classifiers.diet_classifier": ["DIETClassifier"],
    "rasa.nlu.selectors.response_selector": ["ResponseSelector"],
    "rasa.core.policies.ted_policy": ["TEDPolicy"],
    "rasa.core.policies.unexpected_intent_policy": ["UnexpecTEDIntentPolicy"],
}

for name, classes in STAND_INS.items():
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update({each: type(each, (), {}) for each in classes})
