input_validator_args: ["60"]
