"""A ConvLab pipeline with no NLU: text, then a tracker, the rule policy and a template reply.

python examples/convlab_pipeline.py [DATA_FOLDER]
"""

import sys

from convlab.dialog_agent import PipelineAgent

import dst_convlab

# Before ConvLab's MultiWOZ modules are imported: they read their data at once.
dst_convlab.use_data(sys.argv[1] if len(sys.argv) > 1 else None)

from convlab.nlg.template.multiwoz import TemplateNLG  # noqa: E402

dst = dst_convlab.StateTracker("streaming")
agent = PipelineAgent(nlu=None, dst=dst, policy=dst_convlab.RulePolicy(), nlg=TemplateNLG(False), name="sys")

for message in [
    "I'm looking for a cheap Italian restaurant in the centre.",
    "What is their phone number?",
    "Please book a table for 4 people on Friday at 6:30 pm.",
]:
    reply = agent.response(message)
    print(f"user: {message}\nacts: {dst.state['user_action']}\nsys:  {reply}\n")

print(dst.state["belief_state"]["restaurant"])
