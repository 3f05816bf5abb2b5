# For `rasa shell`. matchreel itself runs the actions in process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
