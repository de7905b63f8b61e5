"""What all request bodies have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(max_length=200)]
Number = Annotated[int, Field(ge=0, le=2**31)]
Seconds = Annotated[int, Field(ge=0, le=60 * 86_400, description="For each decision; 0 for none.")]
MOST_MESSAGE = 2000


class Body(BaseModel):
    """A misspelt field is refused by name, and never taken for a default."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Switch(Body):
    on: bool
