from rasa_sdk import Action, FormValidationAction


class ValidateStayForm(FormValidationAction):
    def name(self):
        return "validate_stay_form"

    def validate_city(self, value, dispatcher, tracker, domain):
        if value == "Atlantis":
            dispatcher.utter_message(text="We have no hotel there.")
            return {"city": None}
        return {"city": "Cologne" if value == "Köln" else value}


class AskRoom(Action):
    """Asks without any text."""

    def name(self):
        return "action_ask_room"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(json_message={"widget": "rooms"})
        return []
